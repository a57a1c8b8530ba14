import { type ReactElement, Suspense, useLayoutEffect, useMemo, useState } from "react";
import { afterPaint } from "./after-paint.ts";

/**
 * Hydrating every card keeps a slow phone busy for a second. So a page's later rows stay the server's markup
 * until the first is working, and are then hydrated one at a time, or at once when they are touched.
 */

const FIRST_PAUSE_MS = 300;

let isHydratingPage = false;
let isHydratingRow = false;
const waiting = new Map<string, { ready: Promise<void>; wake: () => void }>();

/** Call it before the page is hydrated, and what it returns afterwards. */
export function holdLateRows(): () => Promise<void> {
  isHydratingPage = true;
  for (const type of ["pointerdown", "focusin"])
    addEventListener(type, ({ target }) => wakeRowOf(target), true);
  return async () => {
    isHydratingPage = false;
    await new Promise((resolve) => setTimeout(resolve, FIRST_PAUSE_MS));
    for (const { wake } of waiting.values()) {
      wake();
      await afterPaint();
    }
  };
}

export function wakeRowOf(target: EventTarget | null | undefined): void {
  waiting.get((target as Element | null)?.closest?.<HTMLElement>("[data-row]")?.dataset.row ?? "")?.wake();
}

/** While this holds, a card must draw what the server drew, whatever the shopper has done since. */
export function isAdoptingRow(): boolean {
  return isHydratingRow;
}

/** `children` must make one element, with `id` as its `data-row`. */
export function LateRow({ id, children }: { id: string; children: ReactElement }): ReactElement {
  const [served, setServed] = useState(() => {
    if (!isHydratingPage) return null;
    let wake = (): void => {};
    const ready = new Promise<void>((resolve) => {
      wake = (): void => resolve(void waiting.delete(id));
    });
    waiting.set(id, { ready, wake });
    return children;
  });
  const shown = served ?? children;
  return useMemo(
    () => (
      <Suspense fallback={null}>
        <Gate id={id} onOpen={served && (() => setServed(null))}>
          {shown}
        </Gate>
      </Suspense>
    ),
    [id, served, shown],
  );
}

function Gate({
  id,
  onOpen,
  children,
}: {
  id: string;
  onOpen: (() => void) | null;
  children: ReactElement;
}): ReactElement {
  if (onOpen && waiting.has(id)) throw waiting.get(id)?.ready;
  if (onOpen) isHydratingRow = true;
  useLayoutEffect(() => {
    isHydratingRow = false;
    onOpen?.();
  });
  return children;
}

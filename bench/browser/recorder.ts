import type { Frame, Page } from "playwright";

/** Texts whose paint the browser times, by its Element Timing API. */
const LANDMARKS = {
  card: ".card h3",
  choices: ".card-panel-head strong",
  added: ".card-confirmed strong",
  bag: ".drawer .dialog-head h2",
  bagLines: ".drawer .line-text p",
};

export type Landmark = keyof typeof LANDMARKS;

/** Times are in milliseconds since 1970, so that a frame's compare with its host's. */
interface Recording {
  painted: (landmark: Landmark) => Promise<number>;
  lastTap: number;
  layoutShift: number;
}

declare const recording: Recording;

type Entry = PerformanceEntry & { identifier: string; value: number; hadRecentInput: boolean };

/** Runs in every document, before anything of its own. */
function record({ landmarks, tapsAtOnce }: { landmarks: typeof LANDMARKS; tapsAtOnce: boolean }): void {
  const observe = (type: string, hear: (entry: Entry) => void): void =>
    new PerformanceObserver((list) => (list.getEntries() as Entry[]).forEach(hear)).observe({ type });
  const paints = new Map<string, Promise<number>>();
  const unseen = new Map(Object.entries(landmarks));
  for (const name of unseen.keys()) {
    const paint = new Promise<number>((resolve) =>
      observe("element", (it) => it.identifier === name && resolve(performance.timeOrigin + it.startTime)),
    );
    paints.set(name, paint);
  }
  new MutationObserver(() => {
    for (const [name, selector] of unseen) {
      const element = document.querySelector(selector);
      element?.setAttribute("elementtiming", name);
      if (element) unseen.delete(name);
    }
  }).observe(document, { childList: true, subtree: true });

  const made: Recording = {
    painted: (name) => paints.get(name) as Promise<number>,
    lastTap: 0,
    layoutShift: 0,
  };
  Object.assign(self, { recording: made });
  observe("layout-shift", ({ value, hadRecentInput }) => {
    if (!hadRecentInput) made.layoutShift += value;
  });
  const noteTap = ({ timeStamp }: Event): void => {
    made.lastTap = performance.timeOrigin + timeStamp;
  };
  addEventListener("pointerdown", noteTap, true);
  if (tapsAtOnce)
    void made.painted("card").then(() => document.querySelector<HTMLElement>(".card .button")?.click());
}

/** With `tapsAtOnce`, the first card's Add button is pressed the moment that the card shows. */
export async function startRecording(page: Page, tapsAtOnce: boolean): Promise<void> {
  await page.addInitScript(record, { landmarks: LANDMARKS, tapsAtOnce });
}

const PATIENCE_MS = 30_000;

function paintOf(frame: Frame, landmark: Landmark): Promise<number> {
  return frame.evaluate(
    ([name, patience]) =>
      new Promise<number>((resolve, reject) => {
        recording.painted(name).then(resolve);
        setTimeout(() => reject(new Error(`"${name}" was never painted.`)), patience);
      }),
    [landmark, PATIENCE_MS] as const,
  );
}

export async function sinceNavigation(frame: Frame, landmark: Landmark): Promise<number> {
  return (await paintOf(frame, landmark)) - (await frame.page().evaluate(() => performance.timeOrigin));
}

export async function sinceTap(frame: Frame, landmark: Landmark): Promise<number> {
  return (await paintOf(frame, landmark)) - (await frame.evaluate(() => recording.lastTap));
}

export function layoutShiftIn(frame: Frame): Promise<number> {
  return frame.evaluate(() => recording.layoutShift);
}

import { afterPaint } from "./after-paint.ts";

function markPress({ target, pointerType }: PointerEvent): void {
  const button = (target as Element).closest("button, .button");
  if (!button || pointerType !== "touch") return;
  button.toggleAttribute("data-pressed", true);
  // Drawing the release at once would hold up the click.
  const release = (): void => void afterPaint().then(() => button.removeAttribute("data-pressed"));
  // It comes when the finger lifts, and when the touch turns into a scroll.
  button.addEventListener("pointerleave", release, { once: true });
}

/**
 * Marks the button under a finger, since browsers hold `:active` back until they know that a touch is no scroll.
 * Returns how to stop.
 */
export function markPresses(root: HTMLElement): () => void {
  root.addEventListener("pointerdown", markPress);
  return () => root.removeEventListener("pointerdown", markPress);
}

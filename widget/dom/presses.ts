function markPress({ target, pointerType }: PointerEvent): void {
  const button = (target as Element).closest("button, .button");
  if (!button || pointerType !== "touch") return;
  button.toggleAttribute("data-pressed", true);
  // It comes when the finger lifts, and when the touch turns into a scroll.
  button.addEventListener("pointerleave", () => button.removeAttribute("data-pressed"), { once: true });
}

/**
 * Marks the button under a finger, since browsers hold `:active` back until they know that a touch is no scroll.
 * Returns how to stop.
 */
export function markPresses(root: HTMLElement): () => void {
  root.addEventListener("pointerdown", markPress);
  return () => root.removeEventListener("pointerdown", markPress);
}

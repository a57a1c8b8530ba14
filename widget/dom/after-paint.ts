/** Browsers draw no frames for a hidden tab, or for an iframe that is off screen. */
const PATIENCE_MS = 100;

/** Resolves once what has changed so far is drawn, for work that would hold up the answer to a tap. */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, PATIENCE_MS);
  });
}

/** Facts about the window, read in ways that a page's own variables (`innerHeight`, `origin`) cannot hide. */

/** Without the on-screen keyboard, and the same however far the shopper has pinched in. */
export function windowHeight(): number {
  const { height, scale } = window.visualViewport as VisualViewport;
  return Math.round(height * scale);
}

/** A `srcdoc` page, as site builders make, has no origin in its address but runs with its parent's. */
export function pageOrigin(): string {
  return location.origin === "null" ? window.origin : location.origin;
}

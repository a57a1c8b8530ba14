/** What has the focus in the document or shadow tree of `element`. */
export function focusedIn(element: Element): HTMLElement | null {
  return (element.getRootNode() as Document | ShadowRoot).activeElement as HTMLElement | null;
}

/** Gives focus back to what opened a dialog, unless the shopper has moved on to the host's page. */
export function returnFocus(opener: HTMLElement | null): void {
  // After the page has stopped being inert.
  if (document.hasFocus()) setTimeout(() => opener?.focus({ preventScroll: true }));
}

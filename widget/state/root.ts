let root: HTMLElement | undefined;

export function setRootElement(element: HTMLElement): void {
  root = element;
}

/** The element that the app is drawn in. Look things up from here, since it may be in a shadow tree. */
export function rootElement(): HTMLElement {
  return root ?? document.body;
}

/** Inline and important, which outranks any stylesheet and needs no permission from the page's CSP. */
export function setStyles(element: HTMLElement, styles: Record<string, string>): void {
  for (const [name, value] of Object.entries(styles)) element.style.setProperty(name, value, "important");
}

/** Returns a function that puts back what the element had. */
export function borrowStyle(element: HTMLElement, name: string, value: string): () => void {
  const { style } = element;
  const before = [style.getPropertyValue(name), style.getPropertyPriority(name)] as const;
  setStyles(element, { [name]: value });
  // Unless the page has set a value of its own since.
  return () =>
    style.getPropertyValue(name) === value &&
    style.getPropertyPriority(name) &&
    style.setProperty(name, ...before);
}

/** Where an element stands on a page that we know nothing about. Numbers are pixels from the window's top. */

export interface Band {
  top: number;
  bottom: number;
}

/** A fixed thing taller than this share of the window is an overlay rather than a bar. */
const MAX_BAR_SHARE = 0.4;

/** The element's ancestors as they are laid out, through slots and shadow roots. */
export function ancestors(element: Element): HTMLElement[] {
  const parent = element.assignedSlot ?? element.parentElement ?? (element.getRootNode() as ShadowRoot).host;
  return parent ? [parent as HTMLElement, ...ancestors(parent)] : [];
}

/** The element whose `overflow` applies to the window. */
export function windowScroller(): HTMLElement {
  const { documentElement, body } = document;
  const isPlain = (element: Element): boolean => getComputedStyle(element).overflow === "visible";
  return isPlain(documentElement) && !isPlain(body) ? body : documentElement;
}

/** The ancestors that scroll the element, nearest first. The window is not among them. */
export function scrollersOf(element: Element): HTMLElement[] {
  const outer = [document.documentElement, windowScroller()];
  return ancestors(element).filter(
    (ancestor) =>
      !outer.includes(ancestor) &&
      ancestor.scrollHeight > ancestor.clientHeight + 1 &&
      /auto|scroll|hidden/.test(getComputedStyle(ancestor).overflowY),
  );
}

/** The strip of the window through which the element can be seen: inside its scrollers, between fixed bars. */
export function openBand(element: Element): Band {
  const band = { top: 0, bottom: innerHeight };
  for (const scroller of scrollersOf(element)) {
    const top = scroller.getBoundingClientRect().top + scroller.clientTop;
    band.top = Math.max(band.top, top);
    band.bottom = Math.min(band.bottom, top + scroller.clientHeight);
  }
  return { top: pastBars(element, band.top, "bottom"), bottom: pastBars(element, band.bottom, "top") };
}

/** Steps inward from an edge over the sticky headers or cookie bars there, however many are stacked. */
function pastBars(element: Element, edge: number, innerSide: keyof Band): number {
  const { left, width } = element.getBoundingClientRect();
  const inward = innerSide === "bottom" ? 1 : -1;
  const around = ancestors(element);
  const isBar = (candidate: Element): boolean =>
    !around.includes(candidate as HTMLElement) &&
    /fixed|sticky/.test(getComputedStyle(candidate).position) &&
    candidate.getBoundingClientRect().height < innerHeight * MAX_BAR_SHARE &&
    candidate.getBoundingClientRect().width > width / 2;

  // The second probe finds a bar that floats a little way off the edge.
  for (const gap of [2, 24]) {
    const hit = document.elementFromPoint(left + width / 2, edge + gap * inward);
    const reach = hit && [hit, ...ancestors(hit)].find(isBar)?.getBoundingClientRect()[innerSide];
    if (reach && (reach - edge) * inward >= 1) return pastBars(element, reach, innerSide);
  }
  return edge;
}

/** How much a transform or zoom on the page has scaled the element. */
export function scaleOf(element: HTMLElement): number {
  return element.getBoundingClientRect().width / element.offsetWidth || 1;
}

/** Scrolls until the element's top is at `top`, as far as the page allows. */
export function moveTo(element: Element, top: number): void {
  for (const scroller of [...scrollersOf(element), window]) {
    // Instant, since a page's smooth scrolling would still be under way when the next message arrives.
    scroller.scrollBy({ top: element.getBoundingClientRect().top - top, behavior: "instant" });
  }
}

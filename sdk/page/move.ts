import { openBand, scaleOf, scrollersOf } from "./geometry.ts";

/** A dialog is given this much of a tall window, and all of a short one. */
const ROOM = 720;

/** Scrolls until the element's top is at `top`, as far as the page allows. */
export function moveTo(element: Element, top: number): void {
  const distance = (): number => element.getBoundingClientRect().top - top;
  for (const scroller of [...scrollersOf(element), document.scrollingElement ?? document.body]) {
    const before = distance();
    const { scrollTop } = scroller;
    const scale = scroller === document.scrollingElement ? 1 : scaleOf(scroller as HTMLElement);
    // Instant, since a page's smooth scrolling would still be under way when the next message arrives.
    scroller.scrollBy({ top: before / scale, behavior: "instant" });
    // An element in a fixed panel stays put, so the page behind it should too.
    if (distance() === before) scroller.scrollTo({ top: scrollTop, behavior: "instant" });
    // A scale is known only roughly, which adds up over a long way.
    else if (scale !== 1) scroller.scrollBy({ top: distance() / scale, behavior: "instant" });
  }
}

/** How much of the element a dialog should have. */
export function roomFor(element: Element): number {
  const { top, bottom } = openBand(element);
  return Math.min(bottom - top, ROOM);
}

/** Scrolls the least that shows a dialog's worth of the element. */
export function reveal(element: Element): void {
  // Twice, because a header may stick on the way.
  for (let pass = 0; pass < 2; pass++) {
    const band = openBand(element);
    const { top, height } = element.getBoundingClientRect();
    const needed = Math.min(roomFor(element), height);
    moveTo(element, Math.max(Math.min(top, band.bottom - needed), band.top + needed - height));
  }
}

/** The panels that scroll the element may themselves be off screen. */
export function revealScrollers(element: Element): void {
  for (const scroller of scrollersOf(element).reverse()) reveal(scroller);
}

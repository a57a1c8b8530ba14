import type { FrameMessages } from "../protocol/to-frame.ts";
import { openBand, scaleOf } from "./geometry.ts";

type Viewport = FrameMessages["viewport"];

/** A dialog squeezed into less than this could not be used, so it runs off the screen instead. */
const MIN_HEIGHT = 360;

function measure(element: HTMLElement): Viewport {
  const box = element.getBoundingClientRect();
  const band = openBand(element);
  const scale = scaleOf(element);
  const within = (y: number): number => Math.min(Math.max(y - box.top, 0), box.height) / scale;
  const top = within(band.top);
  const least = Math.min(MIN_HEIGHT, element.offsetHeight, band.bottom - band.top);
  const height = Math.max(within(band.bottom) - top, least);
  return { top: Math.round(Math.min(top, element.offsetHeight - height)), height: Math.round(height) };
}

/** Reports the visible part of the element when it changes. The returned function reports it regardless. */
export function watchViewport(
  element: HTMLElement,
  report: (viewport: Viewport) => void,
  signal: AbortSignal,
): () => void {
  let last = "";
  const check = (): void => {
    if (element.offsetWidth === 0) return;
    const viewport = measure(element);
    if (last === JSON.stringify(viewport)) return;
    last = JSON.stringify(viewport);
    report(viewport);
  };

  // Capturing hears every scroller in the document, and the ends of the animations that move headers.
  for (const type of ["scroll", "resize", "transitionend", "animationend"]) {
    for (const root of new Set([window, element.getRootNode()])) {
      if (root !== document) root.addEventListener(type, check, { capture: true, passive: true, signal });
    }
  }
  const sizes = new ResizeObserver(check);
  sizes.observe(element);
  sizes.observe(document.body);
  signal.addEventListener("abort", () => sizes.disconnect());

  return () => {
    last = "";
    check();
  };
}

import { type RefObject, useEffect } from "react";
import { afterPaint } from "../../dom/after-paint.ts";

/**
 * Lets the browser skip a row's cards while they are far off screen, or every tap would pay for all of them.
 * The row is first laid out in full at each width, because the frame's height and the host's scroll
 * positions need its true height, which the browser then remembers.
 */
export function useSkipping(track: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const element = track.current;
    if (!element) return;
    let width = 0;
    const sizes = new ResizeObserver(async () => {
      if (element.offsetWidth === width) return;
      width = element.offsetWidth;
      for (const isSkippable of [false, true]) {
        await afterPaint();
        element.toggleAttribute("data-skippable", isSkippable);
      }
    });
    sizes.observe(element);
    return () => sizes.disconnect();
  }, [track]);
}

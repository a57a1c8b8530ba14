import type { Surface } from "../surface.ts";
import { moveTo, openBand, scaleOf, scrollersOf, windowScroller } from "./geometry.ts";
import { borrowStyle } from "./styles.ts";

/** A dialog is given this much of a tall window, and all of a short one. */
const ROOM = 720;

/** Scrolls the least that gives a dialog room, then holds the page still. Returns how to let go. */
export function makeRoomForDialog({ element, resize }: Surface): () => void {
  const room = (): number => {
    const band = openBand(element);
    return Math.min(band.bottom - band.top, ROOM);
  };
  resize({ minimum: Math.floor(room() / scaleOf(element)) });
  // Twice, because a header may stick on the way.
  for (let pass = 0; pass < 2; pass++) {
    const band = openBand(element);
    const { top, height } = element.getBoundingClientRect();
    const needed = Math.min(room(), height);
    moveTo(element, Math.max(Math.min(top, band.bottom - needed), band.top + needed - height));
  }

  const { documentElement } = document;
  const restorers = [...scrollersOf(element), windowScroller()].flatMap((scroller) => {
    const isWindow = scroller === windowScroller();
    const scrollbar = isWindow
      ? innerWidth - documentElement.clientWidth
      : scroller.offsetWidth - scroller.clientWidth;
    // The page would jump sideways into the scrollbar's place.
    const gutter =
      scrollbar > 4 ? [borrowStyle(isWindow ? documentElement : scroller, "scrollbar-gutter", "stable")] : [];
    return [...gutter, borrowStyle(scroller, "overflow-y", "hidden")];
  });

  const release = (): void => {
    gone.disconnect();
    for (const restore of restorers.splice(0)) restore();
    resize({ minimum: 0 });
  };
  // A page that hides or drops the menu without destroying it must get its scrolling back.
  const gone = new ResizeObserver(() => element.offsetWidth > 0 || release());
  gone.observe(element);
  return release;
}

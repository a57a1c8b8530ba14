import type { Surface } from "../surface.ts";
import { scaleOf, scrollersOf, windowScroller } from "./geometry.ts";
import { reveal, revealScrollers, roomFor } from "./move.ts";
import { borrowStyle } from "./styles.ts";

/** How to release each scroller that is being held, and who holds it: two menus may each have a dialog open. */
const holds = new Map<HTMLElement, { holders: number; restorers: (() => void)[] }>();

function holdStill(scroller: HTMLElement): () => void {
  const { documentElement } = document;
  const isWindow = scroller === windowScroller();
  const scrollbar = isWindow
    ? innerWidth - documentElement.clientWidth
    : scroller.offsetWidth - scroller.clientWidth;
  const hold = holds.get(scroller) ?? {
    holders: 0,
    restorers: [
      // The page would jump sideways into the scrollbar's place.
      ...(scrollbar > 4
        ? [borrowStyle(isWindow ? documentElement : scroller, "scrollbar-gutter", "stable")]
        : []),
      borrowStyle(scroller, "overflow-y", "hidden"),
    ],
  };
  holds.set(scroller, hold);
  hold.holders++;
  return () => {
    if (--hold.holders > 0) return;
    holds.delete(scroller);
    for (const restore of hold.restorers) restore();
  };
}

/** Scrolls the least that gives a dialog room, then holds the page still. Returns how to let go. */
export function makeRoomForDialog({ element, resize }: Surface): () => void {
  revealScrollers(element);
  resize({ minimum: Math.floor(roomFor(element) / scaleOf(element)) });
  reveal(element);
  const releasers = [...scrollersOf(element), windowScroller()].map(holdStill);

  const release = (): void => {
    gone.disconnect();
    for (const releaseScroller of releasers.splice(0)) releaseScroller();
    resize({ minimum: 0 });
  };
  // A page that hides or drops the menu without destroying it must get its scrolling back.
  const gone = new ResizeObserver(() => element.offsetWidth > 0 || release());
  gone.observe(element);
  if (!element.offsetWidth) release();
  return release;
}

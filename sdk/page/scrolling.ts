import { moveTo, openBand, scaleOf, scrollersOf } from "./geometry.ts";
import { recall, remember } from "./storage.ts";

const DEFAULT_OFFSET = 80;

export interface Scrolling {
  /** Brings a place in the menu into view below the page's header, unless it is in view. */
  toTop: (place?: number) => void;
  save: (route: string) => void;
  restore: (route: string) => void;
  /** After a reload or Back, returns to where the page was left. Call it once the menu has its height. */
  resume: () => void;
}

interface ScrollingSetup {
  element: HTMLElement;
  key: string;
  offset: () => number | undefined;
  route: () => string;
  signal: AbortSignal;
}

export function createScrolling({ element, key, offset, route, signal }: ScrollingSetup): Scrolling {
  const top = (): number => element.getBoundingClientRect().top;
  const storageKey = `scroll:${key}`;
  // Kept against the menu's top and not the page's, so that content loading above it does not matter.
  const positions = new Map<string, number>();

  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  let left = visit?.type === "navigate" ? null : recall<[string, number]>("sessionStorage", storageKey);
  const leave = (): void => remember("sessionStorage", storageKey, top() < 0 ? [route(), top()] : null);
  addEventListener("pagehide", leave, { signal });

  const line = (): number => {
    const edge = Math.max(0, scrollersOf(element)[0]?.getBoundingClientRect().top ?? 0);
    return Math.max(openBand(element).top, edge + (offset() ?? DEFAULT_OFFSET));
  };
  const toTop = (place = 0): void => {
    const depth = place * scaleOf(element);
    const band = openBand(element);
    if (top() + depth >= band.top && top() + depth < (band.top + band.bottom) / 2) return;
    // Twice, because a header may stick or change size on the way.
    moveTo(element, line() - depth);
    moveTo(element, line() - depth);
  };

  return {
    toTop,
    save: (from) => positions.set(from, top()),
    restore(to): void {
      const position = positions.get(to);
      if (position === undefined) toTop();
      else moveTo(element, position);
    },
    resume(): void {
      if (left?.[0] === route()) moveTo(element, left[1]);
      left = null;
      remember("sessionStorage", storageKey, null);
    },
  };
}

import { openBand, scrollersOf } from "./geometry.ts";
import { moveTo, revealScrollers } from "./move.ts";
import { recall, remember } from "./storage.ts";
import { borrowStyle } from "./styles.ts";

const DEFAULT_OFFSET = 80;
const JUMP_MS = 1000;
const MAX_KEPT_POSITIONS = 30;

export interface Scrolling {
  /** Brings the menu's top into view below the page's header, unless it is in view. */
  toTop: () => void;
  save: (route: string) => void;
  restore: (route: string) => void;
  /** On a page that scrolls smoothly, the browser's own way Back would glide on past `restore`. */
  expectJump: () => void;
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
  const [visit] = window.performance.getEntriesByType?.("navigation") ?? [];
  const isReturn = (visit as PerformanceNavigationTiming | undefined)?.type !== "navigate";
  // Against the menu's top and not the page's, so that content loading above it does not matter.
  const positions = new Map(
    isReturn ? recall<[route: string, top: number][]>("sessionStorage", storageKey) : null,
  );
  const save = (from: string): void => void positions.set(from, top());
  const leave = (): void => {
    save(route());
    remember("sessionStorage", storageKey, [...positions].slice(-MAX_KEPT_POSITIONS));
  };
  addEventListener("pagehide", leave, { signal });

  const line = (): number => {
    const edge = Math.max(0, scrollersOf(element)[0]?.getBoundingClientRect().top ?? 0);
    return Math.max(openBand(element).top, edge + (offset() ?? DEFAULT_OFFSET));
  };
  const toTop = (): void => {
    revealScrollers(element);
    const band = openBand(element);
    if (top() >= band.top && top() < (band.top + band.bottom) / 2) return;
    // Twice, because a header may stick or change size on the way.
    moveTo(element, line());
    moveTo(element, line());
  };

  let allowGliding: (() => void) | undefined;
  let jump: ReturnType<typeof setTimeout> | undefined;
  const endJump = (): void => {
    clearTimeout(jump);
    allowGliding?.();
    allowGliding = undefined;
  };
  signal.addEventListener("abort", endJump);
  const isSmooth = (): boolean => getComputedStyle(document.documentElement).scrollBehavior === "smooth";

  return {
    toTop,
    save,
    expectJump(): void {
      endJump();
      if (!isSmooth()) return;
      allowGliding = borrowStyle(document.documentElement, "scroll-behavior", "auto");
      // Reading the style makes it take effect now.
      isSmooth();
      jump = setTimeout(endJump, JUMP_MS);
    },
    restore(to): void {
      const position = positions.get(to);
      if (position === undefined) toTop();
      else moveTo(element, position);
    },
    resume(): void {
      // A page that was left above the menu is the browser's to restore.
      const position = positions.get(route()) ?? 0;
      if (position < 0) moveTo(element, position);
      remember("sessionStorage", storageKey, null);
    },
  };
}

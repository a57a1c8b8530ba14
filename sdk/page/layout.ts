import type { Options } from "../types.ts";
import { scaleOf } from "./geometry.ts";
import { windowHeight } from "./window.ts";

const MIN_WINDOW_HEIGHT = 400;

/** How tall a fixed-height embed is, or null for one that follows its content. */
export function fixedHeightOf(container: HTMLElement, options: Options): (() => number) | null {
  // A site builder's own frame often cannot scroll, and nothing in it can tell.
  const { height = top === window ? "content" : "window" } = options;
  if (height === "content") return null;
  if (height !== "window") return () => height;

  // In a builder's frame the first height is kept: one that grows to fit us would otherwise grow for ever.
  let kept: number | undefined;
  return () => {
    const above = container.getBoundingClientRect().top + (document.scrollingElement?.scrollTop ?? 0);
    const below = Number.parseFloat(getComputedStyle(document.body).marginBottom);
    const whole = windowHeight();
    const rest = whole - above - below;
    const pixels = rest >= MIN_WINDOW_HEIGHT ? rest : Math.max(whole, MIN_WINDOW_HEIGHT);
    const fitted = Math.floor(pixels / scaleOf(container));
    if (top !== window && whole > 0) kept ??= fitted;
    return kept ?? fitted;
  };
}

import type { Options } from "../types.ts";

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
    const above = container.getBoundingClientRect().top + scrollY;
    const below = Number.parseFloat(getComputedStyle(document.body).marginBottom);
    const rest = innerHeight - above - below;
    const fitted = Math.floor(rest >= MIN_WINDOW_HEIGHT ? rest : Math.max(innerHeight, MIN_WINDOW_HEIGHT));
    if (top !== window && innerHeight > 0) kept ??= fitted;
    return kept ?? fitted;
  };
}

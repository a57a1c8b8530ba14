import { afterPaint } from "../dom/after-paint.ts";
import { tellHost } from "./connection.ts";
import { lifetime } from "./lifetime.ts";

const THROTTLE_MS = 300;

let content: HTMLElement | undefined;
let reported = 0;
let cooling: ReturnType<typeof setTimeout> | undefined;

/** Measures the content and not the document, which is never shorter than the frame and so cannot shrink. */
export function reportHeight(): void {
  // A hidden frame has no width, and the height of text wrapped to no width means nothing.
  const { width = 0, height = 0 } = content?.getBoundingClientRect() ?? {};
  if (width === 0 || Math.ceil(height) === reported) return;
  reported = Math.ceil(height);
  tellHost("resizeIFrame", { height: reported });
  clearTimeout(cooling);
  cooling = setTimeout(() => {
    cooling = undefined;
    reportHeight();
  }, THROTTLE_MS);
}

/** Reports the first change at once, and then at most once in a while. */
export function watchHeight(element: HTMLElement): void {
  content = element;
  const onChange = (): void => {
    if (!cooling) reportHeight();
  };
  new ResizeObserver(onChange).observe(element);
  // Browsers stop rendering a frame that is off screen, and resize observers with it.
  // Measuring at once would lay the page out an extra time for each change.
  new MutationObserver(() => afterPaint().then(onChange)).observe(element, {
    childList: true,
    subtree: true,
  });
  addEventListener("resize", onChange, { signal: lifetime.signal });
  reportHeight();
}

import type { Send } from "./channel.ts";
import { setStyles } from "./page/styles.ts";
import type { FrameMessages } from "./protocol/to-frame.ts";
import type { Surface, SurfaceRequest } from "./surface.ts";

export type FramelessLink = Send<FrameMessages>;

/** Draws the widget in the element, and resolves to the way to talk to it. */
export type FramelessStart = (element: HTMLElement, request: SurfaceRequest) => Promise<FramelessLink>;

/** Layout containment makes the element stand in for a frame: what is fixed inside it stays inside it. */
const STYLES = { all: "initial", display: "block", visibility: "inherit", contain: "layout" };

/** The widget itself comes from the menu's server, so that it always matches that server. */
export function openFrameless(request: SurfaceRequest): Surface {
  const element = document.createElement("div");
  let link: FramelessLink | undefined;
  const resize: Surface["resize"] = ({ minimum }) => {
    if (minimum !== undefined) setStyles(element, { "min-height": `${minimum}px` });
  };
  setStyles(element, STYLES);
  request.container.append(element);
  request.signal.addEventListener("abort", () => element.remove());

  const address = `${request.target.origin}/frameless.js`;
  import(/* webpackIgnore: true */ /* @vite-ignore */ address)
    .then(async (bundle: { default: () => { start: FramelessStart } }) => {
      link = await bundle.default().start(element, request);
    })
    .catch(() => request.signal.aborted || request.onSilence());
  return { element, send: (name, payload) => link?.(name, payload), resize };
}

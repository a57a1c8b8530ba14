import { openChannel } from "./channel.ts";
import { setStyles } from "./page/styles.ts";
import { pageOrigin, windowHeight } from "./page/window.ts";
import { FRAME_NAME_PREFIX } from "./protocol/handshake.ts";
import type { FrameMessages } from "./protocol/to-frame.ts";
import { type HostMessages, TO_HOST } from "./protocol/to-host.ts";
import type { Surface, SurfaceRequest } from "./surface.ts";

/** Of a row of cards, until the frame has said. */
const BLOCK_HEIGHT = 480;
const TICK_MS = 500;
/** Counted in ticks, so that time which the host spent busy or asleep is not held against the frame. */
const PATIENCE = { afterLoad: 8, beforeLoad: 60 };

/** Every property that a site's theme is known to set on all iframes. */
const FRAME_STYLES = {
  all: "initial",
  display: "block",
  // As wide as its parent, and a parent that takes its width from its content takes all that it may.
  width: "100vw",
  "min-width": "100%",
  "max-width": "100%",
  visibility: "inherit",
  "pointer-events": "inherit",
  "color-scheme": "inherit",
  "overflow-anchor": "none",
};

export function openFrame(request: SurfaceRequest): Surface {
  const { container, target, options, fixedHeight, signal } = request;
  const earlier = container.querySelector<HTMLIFrameElement>(`:scope>iframe[name^="${FRAME_NAME_PREFIX}"]`);
  // A snippet's own frame names no host. One that does is a dead copy, in a page restored from its markup.
  const isAdopted =
    earlier?.name === FRAME_NAME_PREFIX && [request.address, ...request.alike].includes(earlier.src);
  const frame = isAdopted ? earlier : document.createElement("iframe");
  const size = { content: options.block ? BLOCK_HEIGHT : windowHeight(), minimum: 0 };
  let watchdog: ReturnType<typeof setInterval> | undefined;
  let answered: Window | null = null;

  const resize: Surface["resize"] = (change) => {
    Object.assign(size, change);
    setStyles(frame, { height: `${fixedHeight?.() ?? Math.max(size.content, size.minimum)}px` });
  };
  const expectHandshake = (ticks: number): void => {
    let left = ticks;
    clearInterval(watchdog);
    watchdog = setInterval(() => {
      if (document.hidden || !frame.isConnected || --left > 0) return;
      clearInterval(watchdog);
      request.onSilence();
    }, TICK_MS);
  };

  const channel = openChannel<HostMessages, FrameMessages>(
    { window: () => frame.contentWindow, origin: target.origin },
    TO_HOST,
    (name, payload) => {
      answered = frame.contentWindow;
      clearInterval(watchdog);
      request.receive(name, payload);
    },
  );

  Object.assign(frame, { name: FRAME_NAME_PREFIX + pageOrigin(), title: request.title });
  if (options.frameId) frame.id = options.frameId;
  frame.allow = "geolocation";
  if (!fixedHeight) frame.setAttribute("scrolling", "no");
  setStyles(frame, FRAME_STYLES);
  // A blocked or failed frame loads too, so only the handshake counts as success.
  frame.addEventListener("load", ({ isTrusted }) => {
    if (isTrusted && !signal.aborted && answered !== frame.contentWindow) expectHandshake(PATIENCE.afterLoad);
  });
  addEventListener("resize", () => resize({}), { signal });
  signal.addEventListener("abort", () => {
    clearInterval(watchdog);
    channel.close();
    frame.remove();
  });

  const hasLoaded = isAdopted && performance.getEntriesByName(frame.src).length > 0;
  expectHandshake(hasLoaded ? PATIENCE.afterLoad : PATIENCE.beforeLoad);
  if (!isAdopted) {
    earlier?.remove();
    frame.src = request.address;
    container.append(frame);
  }
  resize({});
  return {
    element: frame,
    // A frame that was just moved is still blank, and is told everything again after its handshake.
    send: (name, payload) => answered === frame.contentWindow && channel.send(name, payload),
    resize,
  };
}

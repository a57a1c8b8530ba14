import { atom, type WritableAtom } from "nanostores";
import type { FrameMessages } from "../../sdk/protocol/to-frame.ts";
import { lifetime } from "./lifetime.ts";

type Viewport = FrameMessages["viewport"];

const AT_REST_MS = 120;
/** Lifted any higher than this, the bag bar would cover the header, which has a bag button of its own. */
const HEADER_ROOM = 160;

/** The part of the frame on screen, once a host has told it. */
export const $viewport: WritableAtom<Viewport | null> = atom(null);

/**
 * Lays the floating layer over the part of a tall frame that the shopper can see. The news always arrives
 * a frame late, so the layer is marked as moving, and what would judder hides until the host is at rest.
 */
export function followViewport(layerOf: () => HTMLElement): (viewport: Viewport) => void {
  let resting: ReturnType<typeof setTimeout> | undefined;
  let waiting: Viewport | undefined;
  let isPressed = false;

  const place = (viewport: Viewport): void => {
    // A button that moves between the press and the release gets no click.
    waiting = isPressed ? viewport : undefined;
    if (isPressed) return;
    $viewport.set(viewport);
    const { top, height, belowFold } = viewport;
    const layer = layerOf();
    const isFirst = !layer.style.top;
    layer.style.top = `${top}px`;
    layer.style.height = `${height}px`;
    layer.style.setProperty("--lift", `${Math.max(Math.min(belowFold, height - HEADER_ROOM), 0)}px`);
    if (isFirst) return;
    layer.toggleAttribute("data-moving", true);
    clearTimeout(resting);
    resting = setTimeout(() => layer.removeAttribute("data-moving"), AT_REST_MS);
  };

  const onPointer = (event: PointerEvent): void => {
    // Read from every move too, since a release outside the frame may go unheard.
    isPressed =
      event.buttons === 1 &&
      event.type !== "pointercancel" &&
      (isPressed || (event.type === "pointerdown" && event.composedPath().includes(layerOf())));
    // After the click.
    if (waiting && !isPressed) setTimeout(() => waiting && place(waiting));
  };
  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const)
    addEventListener(type, onPointer, { capture: true, signal: lifetime.signal });
  return place;
}

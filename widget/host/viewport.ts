import type { FrameMessages } from "../../sdk/protocol/to-frame.ts";

const AT_REST_MS = 120;

let resting: ReturnType<typeof setTimeout> | undefined;

/**
 * Lays the floating layer over the part of a tall frame that the shopper can see. The news always arrives
 * a frame late, so the layer is marked as moving, and what would judder hides until the host is at rest.
 */
export function placeLayer(layer: HTMLElement, { top, height }: FrameMessages["viewport"]): void {
  const isFirst = !layer.style.top;
  layer.style.top = `${top}px`;
  layer.style.height = `${height}px`;
  if (isFirst) return;
  layer.toggleAttribute("data-moving", true);
  clearTimeout(resting);
  resting = setTimeout(() => layer.removeAttribute("data-moving"), AT_REST_MS);
}

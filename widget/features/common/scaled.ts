import { API_BASE } from "../../../client/calls.ts";
import type { PictureWidth } from "../../../core/model/pictures.ts";
import { serverUrl } from "../../api/request.ts";

/** A card takes no more than 400 pixels even on a sharp phone, since a menu shows many. */
const SIZES = {
  small: ["96px", [200]],
  medium: ["200px", [200, 400]],
  extraLarge: ["min(100vw, 600px)", [400, 800, 1200]],
} satisfies Record<string, [string, PictureWidth[]]>;

export type PictureSize = keyof typeof SIZES;

/** The server's copies of a picture. It makes those of a link only for the store or product that names it. */
export function scaled(
  src: string,
  size: PictureSize,
  storeId?: number | null,
  productId?: number,
): { srcSet: string; sizes: string } {
  const [sizes, widths] = SIZES[size];
  const owner = `${storeId ? `&store_id=${storeId}` : ""}${productId ? `&product_id=${productId}` : ""}`;
  const address = serverUrl(`${API_BASE}/pictures?src=${encodeURIComponent(src)}${owner}`);
  return { sizes, srcSet: widths.map((width) => `${address}&width=${width} ${width}w`).join() };
}

import { fileTypeFromBuffer } from "file-type";
import pLimit from "p-limit";
import type { Sharp } from "sharp";
import { t } from "../../../core/words/t.ts";
import { ApiError } from "../../api-error.ts";

/** Pictures that every browser shows and that cannot carry a script. */
const PICTURE_TYPES = ["image/jpeg", "image/png", "image/webp"];
/** Above any phone's ordinary photo. A small file can claim far more, to take all memory. */
const MOST_PIXELS = 64_000_000;
const QUALITY = 75;

export interface Picture {
  bytes: Buffer;
  content_type: string;
}

/** The most that is kept of an upload: its longer side in pixels, and its bytes. */
export interface Bounds {
  side: number;
  bytes: number;
  format: "jpeg" | "webp";
}

/** Enough to read the small print on a card. */
export const ID_PHOTO: Bounds = { side: 1600, bytes: 400_000, format: "jpeg" };
export const AVATAR: Bounds = { side: 256, bytes: 40_000, format: "webp" };
export const SHOP_PICTURE: Bounds = { side: 2000, bytes: 1_000_000, format: "webp" };

/** One at a time, so that pictures never take every core from orders. */
const inTurn = pLimit(1);

/** Resolves to the upload within its bounds, and without the place and time that a camera records. */
export function tidyPicture(file: Uint8Array, bounds: Bounds): Promise<Picture> {
  const bytes = Buffer.from(file);
  return withPicture(bytes, async (picture, content_type) => {
    const { width, height, exif, xmp, iptc, comments } = await picture.metadata();
    const isBare = !(exif || xmp || iptc || comments);
    if (isBare && bytes.length <= bounds.bytes && Math.max(width, height) <= bounds.side)
      return { bytes, content_type };
    if (bounds.format === "jpeg") picture.flatten({ background: "white" });
    for (let side = bounds.side; ; side = Math.ceil(side * 0.75)) {
      const scaled = await fitted(picture.clone(), side)
        .toFormat(bounds.format, { quality: QUALITY })
        .toBuffer();
      if (scaled.length <= bounds.bytes) return { bytes: scaled, content_type: `image/${bounds.format}` };
    }
  });
}

export function scaledWebp(bytes: Buffer, side: number): Promise<Buffer> {
  return withPicture(bytes, (picture) => fitted(picture, side).webp({ quality: QUALITY }).toBuffer());
}

function fitted(picture: Sharp, side: number): Sharp {
  return picture.resize(side, side, { fit: "inside", withoutEnlargement: true });
}

async function withPicture<T>(bytes: Buffer, work: (picture: Sharp, type: string) => Promise<T>): Promise<T> {
  // Pictures are told by their start; given all of a file, the detector would look inside archives.
  const type = (await fileTypeFromBuffer(bytes.subarray(0, 4100)))?.mime ?? "";
  if (!PICTURE_TYPES.includes(type))
    throw new ApiError("upload_type_unsupported", t("Please upload a photo as a JPEG, PNG or WebP file."));
  // It takes 30 MB, which a server with no pictures is spared.
  const { default: sharp } = await import("sharp");
  sharp.cache(false);
  const picture = sharp(bytes, { autoOrient: true, limitInputPixels: MOST_PIXELS, failOn: "error" });
  return inTurn(() => work(picture, type)).catch(() => {
    throw new ApiError(
      "upload_type_unsupported",
      t("This picture is damaged, or has over 64 million pixels. Please choose another."),
    );
  });
}

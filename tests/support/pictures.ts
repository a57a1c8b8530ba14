import sharp from "sharp";

/** A whole PNG of one pixel. */
export const PNG = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==",
  "base64",
);

/** A JPEG as a phone takes it: on its side, and saying where. */
export function cameraPhoto(width = 2400, height = 1800) {
  return sharp({ create: { width, height, channels: 3, background: "green" } })
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD3: { GPSLatitudeRef: "N", GPSLatitude: "39/1 45/1 0/1" } })
    .jpeg()
    .toBuffer();
}

export async function describePicture(bytes) {
  const { format, width, height, exif } = await sharp(bytes).metadata();
  return { format, width, height, exif };
}

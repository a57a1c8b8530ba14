const QUALITY = 0.85;

/** Redraws a picture to fit a square, which also drops the place and time that a camera records in it. */
export async function scalePicture(file: Blob, side: number): Promise<Blob> {
  const picture = await createImageBitmap(file).catch(() => {
    throw new Error("This file is not a picture that the browser can open. Use a JPEG, PNG or WebP.");
  });
  const scale = Math.min(1, side / Math.max(picture.width, picture.height));
  const scaledLength = (length: number): number => Math.max(1, Math.round(length * scale));
  const canvas = new OffscreenCanvas(scaledLength(picture.width), scaledLength(picture.height));
  const context = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
  // Safari cannot write WebP and gives a PNG, which is worth its size only for transparency.
  const scaled = await canvas.convertToBlob({ type: "image/webp", quality: QUALITY });
  const isNeedlessPng = scaled.type === "image/png" && file.type === "image/jpeg";
  return isNeedlessPng ? canvas.convertToBlob({ type: "image/jpeg", quality: QUALITY }) : scaled;
}

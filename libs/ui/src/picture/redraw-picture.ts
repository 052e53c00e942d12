export const MAX_PICTURE_SIDE = 512;

const JPEG_QUALITY = 0.92;

interface Size {
  width: number;
  height: number;
}

/** The same proportions, within the limit. A small picture is not enlarged. */
export function fittedSize({ width, height }: Size): Size {
  const scale = Math.min(1, MAX_PICTURE_SIDE / Math.max(width, height));
  const scaled = (side: number) => Math.max(1, Math.round(side * scale));
  return { width: scaled(width), height: scaled(height) };
}

/**
 * A small, upright copy that holds pixels alone: the original's name, camera
 * and location never leave the device. Rejects if it cannot be decoded.
 */
export async function redrawPicture(original: Blob): Promise<File> {
  const bitmap = await createImageBitmap(original);
  const { width, height } = fittedSize(bitmap);
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext("2d");
  if (!context) throw new Error("The browser gave no canvas to draw on.");

  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();

  const isOpaque = context
    .getImageData(0, 0, width, height)
    .data.every((value, index) => index % 4 !== 3 || value === 255);
  const format = isOpaque ? "jpeg" : "png";
  const type = `image/${format}`;
  const copy = await canvas.convertToBlob({ type, quality: JPEG_QUALITY });
  return new File([copy], `picture.${format}`, { type });
}

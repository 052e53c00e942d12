import { PdfImage, type Samples } from "./pdf-image";
import { pngSamplesOf, storedSamplesOf, type Zlib } from "./png/png-samples";
import { readPicture, uprightSize } from "./read-picture";

/** For one document. Its size is in pixels, upright. */
export interface PrintablePicture {
  image: PdfImage;
  width: number;
  height: number;
  isTurned: boolean;
}

/** Null if it is corrupt. */
export async function printablePicture(
  bytes: Uint8Array,
  zlib: Zlib,
  { isPrintCopy = false } = {},
): Promise<PrintablePicture | null> {
  const picture = readPicture(bytes);
  if (!picture) return null;
  const { width, height, orientation } = picture;
  const samples: Samples | null =
    picture.type === "jpeg"
      ? { coding: "jpeg", depth: 8, channels: picture.channels, parts: [bytes] }
      : isPrintCopy
        ? storedSamplesOf(bytes)
        : await pngSamplesOf(bytes, zlib).catch(() => null);
  if (!samples) return null;

  return {
    image: new PdfImage(width, height, orientation, samples),
    ...uprightSize(picture),
    isTurned: orientation > 4,
  };
}

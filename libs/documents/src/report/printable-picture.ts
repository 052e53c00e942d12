import { PngImage } from "./png/png-image";
import { pngStreamOf } from "./png/png-stream";
import { readPicture, uprightSize } from "./read-picture";

/** For one document. Its size is in pixels, upright. */
export interface PrintablePicture {
  image: PngImage | Uint8Array;
  width: number;
  height: number;
  isTurned: boolean;
}

/** Null if it is corrupt. */
export async function printablePicture(
  bytes: Uint8Array,
): Promise<PrintablePicture | null> {
  const picture = readPicture(bytes);
  if (!picture) return null;
  const size = { ...uprightSize(picture), isTurned: picture.orientation > 4 };
  if (picture.type === "jpeg") return { image: bytes, ...size };
  return pngStreamOf(bytes).then(
    (stream) => ({ image: new PngImage(stream), ...size }),
    () => null,
  );
}

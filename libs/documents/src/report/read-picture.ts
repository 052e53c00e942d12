import { readJpeg } from "./read-jpeg";
import { readPng } from "./png/read-png";

export type Picture = ({ type: "png" } | { type: "jpeg"; channels: number }) & {
  /** In pixels, as stored: see `uprightSize`. */
  width: number;
  height: number;
  /** Exif's, from 1 (upright) to 8. */
  orientation: number;
};

/** A small file can declare a picture that no reader has the memory to open. */
const MAX_PIXELS = 64_000_000;
const MAX_SIDE = 32_768;

/** Null unless the bytes are a whole PNG or JPEG. No pixel is decoded. */
export function readPicture(bytes: Uint8Array): Picture | null {
  try {
    const picture = bytes[0] === 0xff ? readJpeg(bytes) : readPng(bytes);
    return picture && isWithinLimits(picture) ? picture : null;
  } catch (error) {
    // A DataView throws this for a field that lies past the end of the file.
    if (error instanceof RangeError) return null;
    throw error;
  }
}

function isWithinLimits({ width, height }: Picture): boolean {
  const pixels = width * height;
  return (
    pixels > 0 && pixels <= MAX_PIXELS && Math.max(width, height) <= MAX_SIDE
  );
}

/** Orientations 5 to 8 lie on their side. */
export function uprightSize({ width, height, orientation }: Picture) {
  return orientation > 4 ? { width: height, height: width } : { width, height };
}

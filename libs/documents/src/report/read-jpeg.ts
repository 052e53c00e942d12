import type { Picture } from "./read-picture";

const START = 0xffd8;
const EXIF = 0xffe1;
const SCAN = 0xffda;
const FILL = 0xffff;

/** Baseline, extended and progressive. PDF and Word show no other coding. */
const FRAMES = [0xffc0, 0xffc1, 0xffc2];

const ORIENTATION_TAG = 0x0112;

/** Throws a RangeError if the file ends before its first scan. */
export function readJpeg(bytes: Uint8Array): Picture | null {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (view.getUint16(0) !== START) return null;
  let frame, orientation;

  for (let at = 2; bytes[at] === 0xff;) {
    const marker = view.getUint16(at);
    if (marker === SCAN) {
      if (!frame || !hasEnd(bytes, at)) return null;
      return { type: "jpeg", ...frame, orientation: orientation ?? 1 };
    }
    if (marker === EXIF) orientation ??= orientationAt(view, at + 4);
    if (FRAMES.includes(marker)) frame ??= frameAt(view, at + 4);
    at += marker === FILL ? 1 : 2 + view.getUint16(at + 2);
  }
  return null;
}

/** Only grey, RGB and CMYK of 8 bits can be shown. */
function frameAt(view: DataView, segment: number) {
  const channels = view.getUint8(segment + 5);
  if (view.getUint8(segment) !== 8 || ![1, 3, 4].includes(channels)) return;
  const height = view.getUint16(segment + 1);
  return { width: view.getUint16(segment + 3), height, channels };
}

/** Phones append data of their own, so the end marker need not be last. */
function hasEnd(bytes: Uint8Array, scan: number): boolean {
  for (let at = bytes.length - 2; at > scan; at--) {
    if (bytes[at] === 0xff && bytes[at + 1] === 0xd9) return true;
  }
  return false;
}

/** Damaged Exif data leaves the picture as it is stored. */
function orientationAt(view: DataView, segment: number): number | undefined {
  const end = segment - 2 + view.getUint16(segment - 2);
  const tiff = segment + 6;
  if (tiff + 8 > end || view.getUint32(segment) !== 0x45786966) return;

  const isLittle = view.getUint8(tiff) === 0x49;
  const directory = tiff + view.getUint32(tiff + 4, isLittle);
  if (directory + 2 > end) return;
  const last = directory + 12 * view.getUint16(directory, isLittle);
  for (let at = directory + 2; at < last && at + 12 <= end; at += 12) {
    if (view.getUint16(at, isLittle) !== ORIENTATION_TAG) continue;
    const orientation = view.getUint16(at + 8, isLittle);
    return orientation >= 1 && orientation <= 8 ? orientation : undefined;
  }
}

import type { Header } from "./read-png";
import { predicted } from "./scanlines";

/**
 * The scanlines of 8-bit RGBA as RGB, or null if any pixel is not opaque. A
 * filter treats each channel apart, so none has to be undone.
 */
export function withoutAlpha({ width, height }: Header, lines: Uint8Array) {
  const source = new DataView(lines.buffer, lines.byteOffset);
  // A pixel is written as four bytes, and the next one overwrites the fourth.
  const rgb = new Uint8Array((1 + width * 3) * height + 1);
  const target = new DataView(rgb.buffer);

  for (let y = 0, from = 0, to = 0; y < height; y++) {
    const filter = source.getUint8(from++);
    if (filter > 4) return null;
    rgb[to++] = filter;
    const up = y === 0 ? 0 : 255;
    const later = (255 - predicted(filter, 255, up, up)) & 255;
    let opaque = (255 - predicted(filter, 0, up, 0)) & 255;

    for (let x = 0; x < width; x++, from += 4, to += 3, opaque = later) {
      const pixel = source.getInt32(from, true);
      if (pixel >>> 24 !== opaque) return null;
      target.setInt32(to, pixel, true);
    }
  }
  return rgb.subarray(0, -1);
}

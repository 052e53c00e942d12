import type { Header } from "./read-png";
import { channelsOf, predicted } from "./scanlines";

interface Shape {
  /** The bytes of a row, with its filter's number, and of a pixel. */
  stride: number;
  step: number;
}

/**
 * The scanlines of the colours, and of the alpha unless all is opaque. A filter
 * works within each channel, so the rows are parted as they are, still filtered.
 */
export function splitAlpha(header: Header, lines: Uint8Array) {
  const sample = header.depth / 8;
  const step = channelsOf(header) * sample;
  const shape = { step, stride: 1 + header.width * step };
  const alphaAt = step - sample;

  return {
    color: bytesOf(lines, shape, 0, alphaAt),
    alpha: isOpaque(lines, shape, alphaAt)
      ? undefined
      : bytesOf(lines, shape, alphaAt, sample),
  };
}

/** Scanlines that have `count` of each pixel's bytes, from its byte `first`. */
function bytesOf(
  lines: Uint8Array,
  { stride, step }: Shape,
  first: number,
  count: number,
) {
  const rows = lines.length / stride;
  const size = rows + ((lines.length - rows) / step) * count;
  const taken = new Uint8Array(size + 1);
  const source = new DataView(lines.buffer, lines.byteOffset);
  const target = new DataView(taken.buffer);

  for (let row = 0, to = 0; row < lines.length; row += stride) {
    taken[to++] = source.getUint8(row);
    const end = row + stride;
    for (let at = row + 1 + first; at < end; at += step, to += count) {
      // A screenshot's pixel moves as one word, whose last byte the next overwrites.
      if (count === 3) target.setUint32(to, source.getUint32(at, true), true);
      else
        for (let byte = 0; byte < count; byte++)
          taken[to + byte] = source.getUint8(at + byte);
    }
  }
  return taken.subarray(0, size);
}

/** Whether each alpha byte is what its row's filter makes of 255 among 255s. */
function isOpaque(lines: Uint8Array, { stride, step }: Shape, alphaAt: number) {
  for (let row = 0; row < lines.length; row += stride) {
    const filter = lines[row] ?? 0;
    const up = row ? 255 : 0;
    const leading = 255 - predicted(filter, 0, up, 0);
    const following = 255 - predicted(filter, 255, up, up);
    const end = row + stride;
    for (let first = row + 1 + alphaAt; first <= row + step; first++) {
      if (lines[first] !== leading) return false;
      for (let at = first + step; at < end; at += step) {
        if (lines[at] !== following) return false;
      }
    }
  }
  return true;
}

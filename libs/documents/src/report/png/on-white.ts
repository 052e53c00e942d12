import type { Header } from "./read-png";
import { channelsOf, passesOf, unfilter } from "./scanlines";

interface Colors {
  palette?: Uint8Array;
  /** The palette's alphas, or the one colour that is transparent. */
  transparency?: Uint8Array;
}

/** Any PNG's scanlines as those of 8-bit RGB, laid on white paper. It alters `lines`. */
export function onWhite(header: Header, lines: Uint8Array, colors: Colors) {
  const stride = 1 + header.width * 3;
  const rgb = new Uint8Array(stride * header.height);
  const step = Math.ceil((channelsOf(header) * header.depth) / 8);
  const paint = painterOf(header, colors, rgb);
  let start = 0;

  for (const pass of passesOf(header)) {
    let above: Uint8Array = new Uint8Array(pass.stride);
    for (let y = 0; y < pass.rows; y++, start += pass.stride) {
      const row = lines.subarray(start + 1, start + pass.stride);
      unfilter(lines[start] ?? 0, row, above, step);
      const first = (pass.top + y * pass.down) * stride + 1 + pass.left * 3;
      for (let x = 0; x < pass.columns; x++) {
        paint(row, x, first + x * pass.across * 3);
      }
      above = row;
    }
  }
  return rgb;
}

/** Gives what writes a row's pixel `x` at `to`. */
function painterOf(header: Header, colors: Colors, rgb: Uint8Array) {
  const { depth, colorType } = header;
  const { palette, transparency } = colors;
  const channels = channelsOf(header);
  const [isGrey, hasAlpha] = [channels < 3, channels % 2 === 0];
  const most = 2 ** depth - 1;

  function sample(row: Uint8Array, index: number): number {
    if (depth === 8) return row[index] ?? 0;
    if (depth === 16) return wordAt(row, index);
    const bit = index * depth;
    return ((row[bit >> 3] ?? 0) >> (8 - depth - (bit & 7))) & most;
  }

  function alphaOf(row: Uint8Array, first: number): number {
    if (hasAlpha) return sample(row, first + channels - 1) / most;
    if (!transparency) return 1;
    if (colorType === 3) return (transparency[sample(row, first)] ?? 255) / 255;
    for (let channel = 0; channel < channels; channel++) {
      if (sample(row, first + channel) !== wordAt(transparency, channel))
        return 1;
    }
    return 0;
  }

  return (row: Uint8Array, x: number, to: number) => {
    const first = x * channels;
    const alpha = alphaOf(row, first);
    for (let channel = 0; channel < 3; channel++) {
      const value = sample(row, isGrey ? first : first + channel);
      const level = palette
        ? (palette[value * 3 + channel] ?? 0)
        : (value * 255) / most;
      rgb[to + channel] = 255.5 - (255 - level) * alpha;
    }
  };
}

const wordAt = (bytes: Uint8Array, index: number) =>
  ((bytes[2 * index] ?? 0) << 8) | (bytes[2 * index + 1] ?? 0);

import { sum } from "@ronda/domain";
import type { Header } from "./read-png";

/** By colour type: grey, RGB, palette, grey with alpha, RGB with alpha. */
const CHANNELS: Record<number, number> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };

/** Each pass's first column and row, and its steps across and down. */
// prettier-ignore
const ADAM7 = [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]] as const;
const ONE_PASS = [[0, 0, 1, 1]] as const;

export const channelsOf = ({ colorType }: Header) => CHANNELS[colorType] ?? 1;

/** The parts in which the pixels are stored. Each row starts with its filter's number. */
export function passesOf(header: Header) {
  const bits = channelsOf(header) * header.depth;
  return (header.isInterlaced ? ADAM7 : ONE_PASS)
    .map(([left, top, across, down]) => {
      const columns = Math.ceil((header.width - left) / across);
      const rows = Math.ceil((header.height - top) / down);
      const stride = 1 + Math.ceil((columns * bits) / 8);
      return { left, top, across, down, columns, rows, stride };
    })
    .filter(({ columns, rows }) => columns > 0 && rows > 0);
}

export const sizeOf = (header: Header) =>
  sum(passesOf(header).map(({ rows, stride }) => rows * stride));

export function requireFilters(header: Header, lines: Uint8Array): void {
  let at = 0;
  for (const { rows, stride } of passesOf(header)) {
    for (let y = 0; y < rows; y++, at += stride) {
      if ((lines[at] ?? 0) > 4) throw new RangeError("No such PNG filter");
    }
  }
}

/** Undoes a row's filter, in place. `step` is the bytes of a pixel. */
export function unfilter(
  filter: number,
  row: Uint8Array,
  above: Uint8Array,
  step: number,
): void {
  for (let at = 0; filter > 0 && at < row.length; at++) {
    const left = at < step ? 0 : (row[at - step] ?? 0);
    const up = above[at] ?? 0;
    const corner = at < step ? 0 : (above[at - step] ?? 0);
    row[at] = (row[at] ?? 0) + predicted(filter, left, up, corner);
  }
}

export function predicted(
  filter: number,
  left: number,
  up: number,
  corner: number,
): number {
  if (filter === 0) return 0;
  if (filter === 1) return left;
  if (filter === 2) return up;
  if (filter === 3) return (left + up) >> 1;
  const toLeft = Math.abs(up - corner);
  const toUp = Math.abs(left - corner);
  const toCorner = Math.abs(left + up - 2 * corner);
  if (toLeft <= toUp && toLeft <= toCorner) return left;
  return toUp <= toCorner ? up : corner;
}

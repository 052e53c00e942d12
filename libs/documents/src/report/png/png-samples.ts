import type { Samples } from "../pdf-image";
import { onWhite } from "./on-white";
import { chunksOf, headerOf } from "./read-png";
import { channelsOf, requireFilters, sizeOf } from "./scanlines";
import { splitAlpha } from "./split-alpha";

export interface Zlib {
  /** Gives `size` bytes or fails, and never unpacks much more than that. */
  inflate(parts: Uint8Array[], size: number): Promise<Uint8Array>;
  deflate(bytes: Uint8Array): Promise<Uint8Array>;
}

function contentsOf(png: Uint8Array) {
  const header = headerOf(png);
  const chunks = chunksOf(png);
  const dataOf = (name: string) =>
    chunks.filter((chunk) => chunk.name === name).map(({ data }) => data);
  const [palette] = header.colorType === 3 ? dataOf("PLTE") : [];
  return {
    header,
    palette,
    transparency: dataOf("tRNS")[0],
    parts: dataOf("IDAT"),
  };
}

/** Unchecked, of a PNG with no transparency or interlacing. */
export function storedSamplesOf(png: Uint8Array): Samples {
  const { header, palette, parts } = contentsOf(png);
  return {
    coding: "scanlines",
    depth: header.depth,
    channels: channelsOf(header),
    palette,
    parts,
  };
}

/**
 * Rejects if the data is corrupt. Only the rare kinds have their filters
 * undone, since that takes longer than all the rest of a report.
 */
export async function pngSamplesOf(
  png: Uint8Array,
  zlib: Zlib,
  { mayMask = true } = {},
): Promise<Samples> {
  const { header, parts, ...colors } = contentsOf(png);
  const lines = await zlib.inflate(parts, sizeOf(header));
  requireFilters(header, lines);
  const flattened = () => packed(zlib, onWhite(header, lines, colors), 3, 8);
  if (header.isInterlaced || colors.transparency) return flattened();

  const { depth } = header;
  const channels = channelsOf(header);
  if (channels % 2) return storedSamplesOf(png);
  const { color, alpha } = splitAlpha(header, lines);
  if (alpha && !mayMask) return flattened();
  return {
    ...(await packed(zlib, color, channels - 1, depth)),
    mask: alpha && (await packed(zlib, alpha, 1, depth)),
  };
}

async function packed(
  zlib: Zlib,
  lines: Uint8Array,
  channels: number,
  depth: number,
): Promise<Samples> {
  return {
    coding: "scanlines",
    depth,
    channels,
    parts: [await zlib.deflate(lines)],
  };
}

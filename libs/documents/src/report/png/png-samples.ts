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

/**
 * Rejects if the data is corrupt. Only the rare kinds have their filters
 * undone, since that takes longer than all the rest of a report.
 */
export async function pngSamplesOf(
  png: Uint8Array,
  zlib: Zlib,
): Promise<Samples> {
  const header = headerOf(png);
  const chunks = chunksOf(png);
  const dataOf = (name: string) =>
    chunks.filter((chunk) => chunk.name === name).map(({ data }) => data);
  const [palette] = header.colorType === 3 ? dataOf("PLTE") : [];
  const [transparency] = dataOf("tRNS");
  const parts = dataOf("IDAT");
  const lines = await zlib.inflate(parts, sizeOf(header));
  requireFilters(header, lines);

  if (header.isInterlaced || transparency) {
    return packed(
      zlib,
      onWhite(header, lines, { palette, transparency }),
      3,
      8,
    );
  }
  const { depth } = header;
  const channels = channelsOf(header);
  if (channels % 2) {
    return { coding: "scanlines", depth, channels, palette, parts };
  }
  const { color, alpha } = splitAlpha(header, lines);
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

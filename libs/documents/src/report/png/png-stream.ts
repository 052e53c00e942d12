import { sum } from "@ronda/domain";
import { onWhite } from "./on-white";
import { chunksOf, headerOf } from "./read-png";
import { channelsOf, passesOf } from "./scanlines";

/** Compressed scanlines, which a PDF reader unpacks just as a PNG reader does. */
export interface PngStream {
  width: number;
  height: number;
  depth: number;
  /** 1 is grey, or an index into the palette; 3 is RGB; 4 is RGB with alpha. */
  channels: number;
  palette?: Uint8Array;
  parts: Uint8Array[];
}

const GREY_WITH_ALPHA = 4;

/**
 * Nearly every PNG's own data will do, since decoding would take several times
 * as long as all the rest of a report. One that has to be decoded, and cannot
 * be, is rejected.
 */
export async function pngStreamOf(png: Uint8Array): Promise<PngStream> {
  const header = headerOf(png);
  const { width, height, depth, colorType, isInterlaced } = header;
  const chunks = chunksOf(png);
  const dataOf = (name: string) =>
    chunks.filter((chunk) => chunk.name === name).map(({ data }) => data);
  const [palette] = colorType === 3 ? dataOf("PLTE") : [];
  const [transparency] = dataOf("tRNS");
  const parts = dataOf("IDAT");

  if (!isInterlaced && !transparency && colorType !== GREY_WITH_ALPHA) {
    const channels = channelsOf(header);
    return { width, height, depth, channels, palette, parts };
  }
  const size = sum(passesOf(header).map(({ rows, stride }) => rows * stride));
  const rgb = onWhite(header, await inflate(parts, size), {
    palette,
    transparency,
  });
  return { width, height, depth: 8, channels: 3, parts: [await deflate(rgb)] };
}

function through(parts: Uint8Array[], transform: CompressionStream) {
  const source = new ReadableStream({
    start(controller) {
      parts.forEach((part) => controller.enqueue(part));
      controller.close();
    },
  });
  return source.pipeThrough(transform);
}

/** Stops at `size`, however much more the data would unpack to. */
async function inflate(parts: Uint8Array[], size: number) {
  const reader = through(parts, new DecompressionStream("deflate")).getReader();
  const whole = new Uint8Array(size);
  for (let at = 0; at < size;) {
    const { value } = await reader.read();
    if (!value) throw new RangeError("The PNG has too few pixels");
    whole.set(value.subarray(0, size - at), at);
    at += value.length;
  }
  await reader.cancel();
  return whole;
}

async function deflate(bytes: Uint8Array) {
  const packed = through([bytes], new CompressionStream("deflate"));
  return new Uint8Array(await new Response(packed).arrayBuffer());
}

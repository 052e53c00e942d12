import { sum } from "@ronda/domain";
import { onWhite } from "./on-white";
import { chunksOf, headerOf } from "./read-png";
import { passesOf } from "./scanlines";
import { withoutAlpha } from "./without-alpha";
import { writePng } from "./write-png";

/**
 * A PNG whose data a PDF can hold as it is. PDFKit decodes any other itself:
 * slowly, wrongly below 8 bits, and with an uncatchable error if it is corrupt.
 * This rejects then.
 */
export async function opaquePng(png: Uint8Array): Promise<Uint8Array> {
  const header = headerOf(png);
  const { colorType, depth, isInterlaced } = header;
  const chunks = chunksOf(png);
  const dataOf = (name: string) =>
    chunks.filter((chunk) => chunk.name === name).map(({ data }) => data);
  const [palette] = colorType === 3 ? dataOf("PLTE") : [];
  const [transparency] = dataOf("tRNS");
  const size = sum(passesOf(header).map(({ rows, stride }) => rows * stride));
  const lines = await inflate(dataOf("IDAT"), size);

  if (colorType < 4 && !transparency && !isInterlaced) {
    const kept = chunks.filter(
      ({ name }) => name === "IDAT" || (palette && name === "PLTE"),
    );
    return writePng(
      header,
      kept.map(({ name, data }) => [name, data]),
    );
  }
  const isScreenshot = colorType === 6 && depth === 8 && !isInterlaced;
  const rgb =
    (isScreenshot && withoutAlpha(header, lines)) ||
    onWhite(header, lines, { palette, transparency });
  const plain = { ...header, colorType: 2, depth: 8, isInterlaced: false };
  return writePng(plain, [["IDAT", await deflate(rgb)]]);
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

import CRC32 from "crc-32";
import { SIGNATURE, type Header } from "./read-png";

type Chunk = [name: string, data: Uint8Array];

/** `chunks` go between the header and the end. */
export function writePng(header: Header, chunks: Chunk[]): Uint8Array {
  const fields = new DataView(new ArrayBuffer(13));
  fields.setUint32(0, header.width);
  fields.setUint32(4, header.height);
  fields.setUint8(8, header.depth);
  fields.setUint8(9, header.colorType);
  fields.setUint8(12, Number(header.isInterlaced));
  const all: Chunk[] = [
    ["IHDR", new Uint8Array(fields.buffer)],
    ...chunks,
    ["IEND", new Uint8Array()],
  ];

  let at = SIGNATURE.length;
  const png = new Uint8Array(
    all.reduce((size, [, data]) => size + data.length + 12, at),
  );
  const view = new DataView(png.buffer);
  png.set(SIGNATURE);
  for (const [name, data] of all) {
    const end = at + 8 + data.length;
    view.setUint32(at, data.length);
    png.set(new TextEncoder().encode(name), at + 4);
    png.set(data, at + 8);
    view.setInt32(end, CRC32.buf(png.subarray(at + 4, end)));
    at = end + 4;
  }
  return png;
}

import CRC32 from "crc-32";
import { deflateSync } from "node:zlib";
import { readPicture } from "../read-picture";
import { pngSamplesOf, type Zlib } from "./png-samples";
import { SIGNATURE } from "./read-png";
import { serverZlib } from "./zlib-on-server";

/** Nobody is waiting, so a smaller file is worth the time. */
const thorough: Zlib = {
  ...serverZlib,
  deflate: async (bytes) => deflateSync(bytes),
};

/**
 * The same picture on white, as a PNG whose data a PDF can hold as it is. A
 * browser takes 50 ms to do this to a screenshot. Null if it is no sound PNG.
 */
export async function printCopyOf(png: Uint8Array): Promise<Uint8Array | null> {
  const picture = readPicture(png);
  if (picture?.type !== "png") return null;
  const samples = await pngSamplesOf(png, thorough, { mayMask: false }).catch(
    () => null,
  );
  if (!samples) return null;

  const { depth, channels, palette, parts } = samples;
  const colorType = palette ? 3 : channels - 1;
  return Buffer.concat([
    Uint8Array.from(SIGNATURE),
    ...chunk(
      "IHDR",
      word(picture.width),
      word(picture.height),
      Uint8Array.of(depth, colorType, 0, 0, 0),
    ),
    ...(palette ? chunk("PLTE", palette) : []),
    ...chunk("IDAT", Buffer.concat(parts)),
    ...chunk("IEND"),
  ]);
}

function chunk(name: string, ...data: Uint8Array[]) {
  const checked = Buffer.concat([Buffer.from(name), ...data]);
  return [
    word(checked.length - name.length),
    checked,
    word(CRC32.buf(checked)),
  ];
}

function word(value: number) {
  const bytes = Buffer.alloc(4);
  bytes.writeInt32BE(value);
  return bytes;
}

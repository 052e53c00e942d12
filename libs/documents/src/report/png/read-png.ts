import CRC32 from "crc-32";
import type { Picture } from "../read-picture";

export const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];

/** The bit depths that each colour type allows. */
const DEPTHS: Record<number, number[]> = {
  0: [1, 2, 4, 8, 16],
  2: [8, 16],
  3: [1, 2, 4, 8],
  4: [8, 16],
  6: [8, 16],
};

const viewOf = (bytes: Uint8Array) =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

export function readPng(bytes: Uint8Array): Picture | null {
  if (SIGNATURE.some((byte, at) => bytes[at] !== byte)) return null;
  const chunks = chunksOf(bytes);
  const has = (name: string) => chunks.some((chunk) => chunk.name === name);
  const { width, height, depth, colorType } = headerOf(bytes);
  const isWhole =
    chunks[0]?.name === "IHDR" &&
    DEPTHS[colorType]?.includes(depth) &&
    has("IDAT") &&
    (colorType !== 3 || has("PLTE")) &&
    chunks.every(({ checked, crc }) => CRC32.buf(checked) === crc);
  return isWhole ? { type: "png", width, height, orientation: 1 } : null;
}

export function headerOf(png: Uint8Array) {
  const view = viewOf(png);
  return {
    width: view.getUint32(16),
    height: view.getUint32(20),
    depth: view.getUint8(24),
    colorType: view.getUint8(25),
    isInterlaced: view.getUint8(28) === 1,
  };
}

/** Throws a RangeError if the file ends before its last chunk does. */
export function chunksOf(png: Uint8Array) {
  const view = viewOf(png);
  const chunks = [];
  for (let at = SIGNATURE.length, name = ""; name !== "IEND";) {
    const end = at + 8 + view.getUint32(at);
    const checked = png.subarray(at + 4, end);
    name = String.fromCharCode(...checked.subarray(0, 4));
    const crc = view.getInt32(end);
    chunks.push({ name, data: checked.subarray(4), checked, crc });
    at = end + 4;
  }
  return chunks;
}

export type Header = ReturnType<typeof headerOf>;

import { Zip, type ZipInputFile } from "fflate";
import { crc32, deflateRawSync } from "node:zlib";

const DEFLATE = 8;

/** Node compresses and sums, several times faster than fflate would. */
export function zipOf(
  parts: Map<string, Uint8Array>,
  levelOf: (path: string) => number,
): Uint8Array {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const [filename, bytes] of parts) {
    const file: ZipInputFile = {
      filename,
      size: bytes.length,
      crc: crc32(bytes),
      compression: DEFLATE,
    };
    zip.add(file);
    file.ondata?.(
      null,
      deflateRawSync(bytes, {
        level: levelOf(filename),
        chunkSize: bytes.length + 1024,
      }),
      true,
    );
  }
  zip.end();
  return Buffer.concat(chunks);
}

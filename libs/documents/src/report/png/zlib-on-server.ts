import { constants, deflateSync, inflateSync } from "node:zlib";
import type { Zlib } from "./png-samples";

/** In Node, web streams take several times as long, and cannot set a level. */
export const serverZlib: Zlib = {
  async inflate(parts, size) {
    const chunkSize = size + constants.Z_MIN_CHUNK;
    const whole = inflateSync(Buffer.concat(parts), {
      chunkSize,
      maxOutputLength: 2 * chunkSize,
    });
    if (whole.length < size) throw new RangeError("The PNG has too few pixels");
    return whole.subarray(0, size);
  },

  deflate: async (bytes) =>
    deflateSync(bytes, { level: constants.Z_BEST_SPEED }),
};

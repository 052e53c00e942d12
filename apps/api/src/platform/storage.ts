import { createReadStream, createWriteStream } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";

/** Files' bytes, by keys that we make. No user's text is ever part of a key. */
export interface Storage {
  put(
    key: string,
    bytes: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  ): Promise<void>;
  get(key: string): Readable;
  remove(key: string): Promise<void>;
}

/** A screenshot in one read. */
const READ_BYTES = 128 * 1024;
/** So an upload goes on arriving while its last part is written. */
const WRITE_BYTES = 1024 * 1024;

export async function folderStorage(folder: string): Promise<Storage> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  return {
    put: (key, bytes) =>
      pipeline(
        bytes,
        createWriteStream(join(folder, key), {
          mode: 0o600,
          flush: true,
          highWaterMark: WRITE_BYTES,
        }),
      ),
    get: (key) =>
      createReadStream(join(folder, key), { highWaterMark: READ_BYTES }),
    remove: (key) => rm(join(folder, key), { force: true }),
  };
}

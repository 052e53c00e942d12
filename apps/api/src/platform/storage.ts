import { randomUUID } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import {
  mkdir,
  open,
  opendir,
  readdir,
  rename,
  rm,
  stat,
} from "node:fs/promises";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { Config } from "./config";
import { addSeconds, DAY } from "./time";

/** Files' bytes, by keys that we make. No user's text is ever part of a key. */
export interface Storage {
  put(
    key: string,
    bytes: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  ): Promise<void>;
  get(key: string): Readable;
  remove(key: string): Promise<void>;
  /** Of every finished file, in no order. */
  keys(): AsyncIterable<string>;
  /** The keys with this ending that were last written before then. */
  olderThan(time: Date, ending: string): Promise<string[]>;
}

export function openStorage({ dataDir }: Config): Promise<Storage> {
  return folderStorage(join(dataDir, "files"));
}

/** Ends the key of bytes that are still arriving, or whose process died meanwhile. */
const UNFINISHED = ".part";

/** A screenshot in one read. */
const READ_BYTES = 128 * 1024;
/** So an upload goes on arriving while its last part is written. */
const WRITE_BYTES = 1024 * 1024;

export async function folderStorage(folder: string): Promise<Storage> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const pathOf = (key: string) => join(folder, key);
  return {
    async put(key, bytes) {
      const part = pathOf(`${randomUUID()}${UNFINISHED}`);
      const file = await open(part, "wx", 0o600);
      try {
        await pipeline(
          bytes,
          createWriteStream(part, { flags: "r+", highWaterMark: WRITE_BYTES }),
        );
        await rename(part, pathOf(key));
        // After the renaming, so that the name reaches the disk with the bytes.
        await file.sync();
      } finally {
        await file.close();
        await rm(part, { force: true });
      }
    },
    get: (key) => createReadStream(pathOf(key), { highWaterMark: READ_BYTES }),
    remove: (key) => rm(pathOf(key), { force: true }),
    async *keys() {
      for await (const entry of await opendir(folder))
        if (entry.isFile() && !entry.name.endsWith(UNFINISHED))
          yield entry.name;
    },
    async olderThan(time, ending) {
      const old = [];
      for (const key of await readdir(folder)) {
        if (!key.endsWith(ending)) continue;
        // Another process may have removed it since.
        const file = await stat(pathOf(key)).catch(() => null);
        if (file && file.mtime < time) old.push(key);
      }
      return old;
    },
  };
}

/** No request lasts a day, so nothing is still writing these. */
export async function discardUnfinishedFiles(storage: Storage, now: Date) {
  for (const key of await storage.olderThan(addSeconds(now, -DAY), UNFINISHED))
    await storage.remove(key);
}

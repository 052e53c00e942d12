import { randomUUID } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import {
  access,
  constants,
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
import { isOutage } from "./outage";
import { s3Storage } from "./s3-storage";

/** Files' bytes, by keys that we make. No user's text is ever part of a key. */
export interface Storage {
  put(
    key: string,
    bytes: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  ): Promise<void>;
  /** For a key that is not there, the stream fails with the code ENOENT. */
  get(key: string): Readable;
  remove(key: string): Promise<void>;
  /** Of every finished file, in no order. */
  keys(): AsyncIterable<string>;
  /** The keys with this ending that were last written before then. */
  olderThan(time: Date, ending: string): Promise<string[]>;
  /** Frees what uploads that were last written before then have left behind. */
  discardUnfinished(before: Date): Promise<void>;
  /** Throws if it cannot be reached. */
  check(): Promise<void>;
}

export function openStorage({ s3, dataDir }: Config): Promise<Storage> {
  return s3 ? s3Storage(s3) : folderStorage(join(dataDir, "files"));
}

/** After a command has failed. A commit whose answer an outage took may need the file. */
export async function removeAfter(
  error: unknown,
  storage: Storage,
  key: string,
) {
  if (!isOutage(error)) await storage.remove(key);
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
  const storage: Storage = {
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
    async discardUnfinished(before) {
      for (const key of await storage.olderThan(before, UNFINISHED))
        await storage.remove(key);
    },
    check: () => access(folder, constants.W_OK),
  };
  return storage;
}

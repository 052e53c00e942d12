import { StartupError } from "../platform/startup-error";
import type { Storage } from "../platform/storage";
import { beginSnapshot } from "./dump-database";
import type { Connection } from "./connect";
import { StorageKey, type BackupRecord } from "./records";

const ATTEMPTS = 10;

/** Ours alone: an operator's `.snapshot` or `lost+found` is no file of Ronda's. */
export async function keysIn(storage: Storage): Promise<Set<string>> {
  const keys = new Set<string>();
  for await (const key of storage.keys()) {
    if (StorageKey.safeParse(key).success) keys.add(key);
  }
  return keys;
}

/**
 * Copies the files, and leaves the connection in a snapshot whose files have all
 * been copied. A file is written before its row commits and removed after its row
 * has gone, so the snapshot's files are among those listed just before and just
 * after it. Copying comes first, since a file may go once the snapshot is taken.
 */
export async function* dumpFilesAndSnapshot(
  storage: Storage,
  connection: Connection,
): AsyncGenerator<BackupRecord, { kept: Set<string>; gone: string[] }> {
  const begun = new Set<string>();

  /** Takes out of `keys` those that went meanwhile, and says whether all stayed. */
  async function* copy(keys: Set<string>) {
    const listed = keys.size;
    for (const key of keys) {
      if (begun.has(key)) continue;
      begun.add(key);
      try {
        yield* dumpFile(storage, key);
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
        keys.delete(key);
      }
    }
    return keys.size === listed;
  }

  yield* copy(await keysIn(storage));
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const before = await keysIn(storage);
    yield* copy(before);
    await beginSnapshot(connection);
    const after = await keysIn(storage);
    if (yield* copy(after)) {
      const kept = new Set([...before, ...after]);
      return { kept, gone: [...begun].filter((key) => !kept.has(key)) };
    }
    await connection.runScript("rollback");
  }
  throw new StartupError(
    "Files were removed faster than they could be copied. Try again.",
  );
}

async function* dumpFile(
  storage: Storage,
  key: string,
): AsyncGenerator<BackupRecord> {
  yield { type: "file", key };
  for await (const chunk of storage.get(key)) {
    yield { type: "bytes", base64: Buffer.from(chunk).toString("base64") };
  }
}

import type { Storage } from "../platform/storage";
import type { Connection } from "./connect";
import { loadSequence, loadTable } from "./load-database";
import { readArchive } from "./read-archive";
import type { BackupRecord, RecordOf } from "./records";

/** Puts each record in its place, and counts the rows. Only `files` are stored. */
export async function loadArchive(
  path: string,
  files: Set<string>,
  connection: Connection,
  storage: Storage,
): Promise<number> {
  const records = readArchive(path);
  let next = await records.next();

  /** The records of this kind that come next. */
  async function* run<Type extends BackupRecord["type"]>(type: Type) {
    while (!next.done && next.value.type === type) {
      yield next.value as RecordOf<Type>;
      next = await records.next();
    }
  }
  async function* bytes() {
    for await (const { base64 } of run("bytes")) {
      yield Buffer.from(base64, "base64");
    }
  }

  let rows = 0;
  try {
    while (!next.done) {
      const record = next.value;
      next = await records.next();
      if (record.type === "file" && files.has(record.key)) {
        await storage.put(record.key, bytes());
      } else if (record.type === "table") {
        rows += await loadTable(connection, record, run("row"));
      } else if (record.type === "sequence") {
        await loadSequence(connection, record);
      }
    }
    return rows;
  } finally {
    await records.return(undefined);
  }
}

import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { StartupError } from "../platform/startup-error";
import { BackupRecord, FORMAT, type RecordOf } from "./records";

const OPENING = '{"type":"ronda-backup","format":';

const LATE = ["sequence", "end"];
/** The kinds of record that may come after each. */
const FOLLOWERS: Record<BackupRecord["type"], string[]> = {
  "ronda-backup": ["file", "table", ...LATE],
  file: ["bytes", "file", "table", ...LATE],
  bytes: ["bytes", "file", "table", ...LATE],
  table: ["row", "table", ...LATE],
  row: ["row", "table", ...LATE],
  sequence: LATE,
  end: [],
};

export const fromNewerRelease = (path: string) =>
  new StartupError(
    `${path} was made by a newer release of Ronda. Restore it with that release or a later one.`,
  );

/** Gzip's checksum comes last, so only reading to the end shows that all is well. */
export async function* readArchive(path: string): AsyncGenerator<BackupRecord> {
  let last: BackupRecord["type"] | undefined;
  let isOurs = false;
  try {
    for await (const line of linesIn(path, () => (isOurs = true))) {
      const record = BackupRecord.parse(JSON.parse(line));
      if (last && !FOLLOWERS[last].includes(record.type)) throw new Error();
      last = record.type;
      yield record;
    }
    if (last !== "end") throw new Error();
  } catch (error) {
    if (error instanceof StartupError) throw error;
    const { syscall, message } = error as NodeJS.ErrnoException;
    if (syscall) throw new StartupError(`Cannot read ${path}. ${message}`);
    throw new StartupError(
      isOurs
        ? `${path} is damaged or cut short. Try another copy of it.`
        : `${path} is not a file that ronda backup made, or its start is damaged.`,
    );
  }
}

/** Not `readline`, which in newer Nodes also breaks at U+2028 inside a value. */
async function* linesIn(path: string, onRecognised: () => void) {
  // A failure of either stream is thrown by the loop.
  const text = pipeline(createReadStream(path), createGunzip(), () => {});
  let [rest, isRecognised] = ["", false];
  for await (const piece of text.setEncoding("utf8")) {
    const lines = (piece as string).split("\n");
    lines[0] = rest + lines[0];
    // Before a line is whole, since a foreign file may be one endless line.
    if (!isRecognised) {
      if (!lines[0].startsWith(OPENING)) throw new Error();
      const format = parseInt(lines[0].slice(OPENING.length));
      if (format > FORMAT) throw fromNewerRelease(path);
      isRecognised = true;
      onRecognised();
    }
    rest = lines.pop() ?? "";
    yield* lines;
  }
}

/** Reads all of it, so that a bad file is refused before anything is written. */
export async function inspectArchive(path: string) {
  let header!: RecordOf<"ronda-backup">;
  const files = new Set<string>();
  const queues = new Set<string>();
  let queueAt = -1;
  for await (const record of readArchive(path)) {
    if (record.type === "table") {
      queueAt =
        record.schema === "pgboss" ? record.columns.indexOf("name") : -1;
    }
    const queue = record.type === "row" && record.values[queueAt];
    if (queue) queues.add(queue);
    if (record.type === "ronda-backup") header = record;
    if (record.type === "file") files.add(record.key);
    if (record.type === "end") record.gone.forEach((key) => files.delete(key));
  }
  return { ...header, files, queues };
}

import { randomUUID } from "node:crypto";
import { createWriteStream, existsSync } from "node:fs";
import { link, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { StartupError } from "../platform/startup-error";
import type { BackupRecord } from "./records";

/** Each piece is a trip to zlib's thread, so rows go there many at a time. */
const PIECE_LENGTH = 256 * 1024;

/** For its owner alone, under its name only once whole, and never over another file. */
export async function writeArchive(
  path: string,
  records: AsyncIterable<BackupRecord>,
): Promise<void> {
  if (existsSync(path)) {
    throw new StartupError(`${path} exists already. Give a new name.`);
  }
  const draft = `${path}.${randomUUID()}.part`;
  try {
    await pipeline(
      linesOf(records),
      createGzip(),
      createWriteStream(draft, { flags: "wx", mode: 0o600, flush: true }),
    );
    await link(draft, path);
  } catch (error) {
    const { syscall, message } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    throw new StartupError(`No backup was written to ${path}. ${message}`);
  } finally {
    await rm(draft, { force: true });
  }
}

async function* linesOf(records: AsyncIterable<BackupRecord>) {
  let piece = "";
  for await (const record of records) {
    piece += `${JSON.stringify(record)}\n`;
    if (piece.length < PIECE_LENGTH) continue;
    yield piece;
    piece = "";
  }
  yield piece;
}

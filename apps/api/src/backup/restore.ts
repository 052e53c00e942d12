import { DrizzleQueryError, sql } from "drizzle-orm";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { existsSync } from "node:fs";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import type { Config } from "../platform/config";
import { StartupError } from "../platform/startup-error";
import type { Storage } from "../platform/storage";
import { tablesIn } from "./catalog";
import { connect, type Connection } from "./connect";
import { keysIn } from "./dump-files";
import { installJobTables, removeJobTables } from "./job-tables";
import { loadArchive } from "./load-archive";
import { migrate, withoutGuards } from "./load-database";
import { fromNewerRelease, inspectArchive } from "./read-archive";
import type { Totals } from "./records";

type Archive = Awaited<ReturnType<typeof inspectArchive>>;

/**
 * Builds the backup's schema, fills it, and migrates it to this release's, in one
 * transaction. The backup's own keys and files may be there already: from a
 * restore that was killed, or because only the database is moving.
 */
export async function restore(
  config: Config,
  storage: Storage,
  path: string,
  migrationsFolder: string,
): Promise<Totals & { madeAt: string }> {
  const archive = await inspectArchive(path);
  const migrations = readMigrationFiles({ migrationsFolder });
  const isKnown = (at: number, index: number) =>
    migrations[index]?.folderMillis === at;
  if (!archive.migrations.every(isKnown)) throw fromNewerRelease(path);

  const found = await requireNoOtherFiles(config, storage, archive);
  const connection = await connect(config);
  let rows = 0;
  try {
    await requireEmpty(config, connection);
    await installJobTables(connection, archive.queues);
    await connection.runScript("begin");
    try {
      await migrate(connection, migrations.slice(0, archive.migrations.length));
      await withoutGuards(connection, async () => {
        rows = await loadArchive(path, archive.files, connection, storage);
      });
      await migrate(connection, migrations);
      await connection.runScript("analyze");
      if (!found.hasKeys) await writeKeys(config.keysFile, archive.key_ring);
    } catch (error) {
      for (const key of archive.files) {
        if (!found.files.has(key)) await storage.remove(key);
      }
      await connection
        .runScript("rollback")
        .then(() => removeJobTables(connection))
        // On a lost connection they stay, and are in no later restore's way.
        .catch(() => {});
      throw failure(path, error as Error);
    }
    // Past the clean-up: with its answer lost, this may still have committed.
    await connection.runScript("commit");
  } finally {
    await connection.close();
  }
  return { rows, files: archive.files.size, madeAt: archive.made_at };
}

async function requireNoOtherFiles(
  { keysFile }: Config,
  storage: Storage,
  archive: Archive,
) {
  const hasKeys = existsSync(keysFile);
  if (hasKeys && (await readFile(keysFile, "utf8")) !== archive.key_ring) {
    throw new StartupError(
      `${keysFile} holds other keys than the backup's. Restore to a new, empty place.`,
    );
  }
  const files = await keysIn(storage);
  if ([...files].some((key) => !archive.files.has(key))) {
    throw new StartupError(
      "Storage holds files that are not the backup's. Restore to a new, empty folder or bucket.",
    );
  }
  return { hasKeys, files };
}

async function requireEmpty(config: Config, connection: Connection) {
  // Servers migrate under this lock, so one that starts now waits for the end.
  await connection.rows(
    sql`select pg_advisory_lock(hashtext('ronda.migrate'))`,
  );
  const tables = await tablesIn(connection);
  const isEmpty =
    !tables.length ||
    (tables.every(({ schema }) => schema === "pgboss") &&
      !(await connection.rows(sql`select from pgboss.job limit 1`)).length);
  if (isEmpty) return;
  throw new StartupError(
    config.databaseUrl
      ? "The database in DATABASE_URL is not empty. Restore to a new one, before any server has started on it."
      : `${config.dataDir} already holds a database. Set RONDA_DATA_DIR to a new folder.`,
  );
}

async function writeKeys(path: string, text: string) {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  await writeFile(path, text, { flag: "wx", mode: 0o600, flush: true }).catch(
    async (error: NodeJS.ErrnoException) => {
      // Half a file would be in the next attempt's way. One that was there is not ours.
      if (error.code !== "EEXIST") await rm(path, { force: true });
      throw error;
    },
  );
}

function failure(path: string, error: Error) {
  // Drizzle's own message lists the parameters, which are people's data.
  const cause = error instanceof DrizzleQueryError ? error.cause : error;
  return new StartupError(
    `Nothing was restored from ${path}. ${cause?.message}`,
  );
}

import { sql } from "drizzle-orm";
import { createHash } from "node:crypto";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { backUp } from "../../src/backup/back-up";
import { connect } from "../../src/backup/connect";
import { readConfig } from "../../src/platform/config";
import { openStorage } from "../../src/platform/storage";

/** Gives paths in a folder that lasts as long as the test file. */
export async function scratch() {
  const folder = await mkdtemp(join(tmpdir(), "ronda-backup-"));
  afterAll(() => rm(folder, { recursive: true }));
  return (name = "") => join(folder, name);
}

export async function backUpTo(settings, path) {
  const config = readConfig(settings);
  return backUp(config, await openStorage(config), path);
}

// Not through the backup's own reading of the catalog, which could miss the same thing twice.
const FACTS = {
  sequences: sql`select sequencename || ' ' || coalesce(last_value::text, 'unused') from pg_sequences where schemaname = 'public'`,
  foreignKeys: sql`select conname || pg_get_constraintdef(oid) from pg_constraint where contype = 'f' and connamespace = 'public'::regnamespace`,
  triggers: sql`select tgrelid::regclass || ' ' || tgname || ' ' || tgenabled::text from pg_trigger where not tgisinternal`,
  migrations: sql`select hash || created_at from drizzle.__drizzle_migrations`,
  jobs: sql`select job::text from pgboss.job`,
};

/** All that an installation holds, in a form that can be compared. */
export async function everythingIn(settings) {
  const config = readConfig(settings);
  const connection = await connect(config);
  const linesOf = async (query) =>
    (await connection.rows(query)).map((row) => Object.values(row)[0]).sort();

  const all = { tables: {}, files: {} };
  for (const [name, query] of Object.entries(FACTS)) {
    all[name] = await linesOf(query);
  }
  for (const name of await linesOf(
    sql`select tablename from pg_tables where schemaname = 'public'`,
  )) {
    all.tables[name] = await linesOf(
      sql`select whole_row::text from ${sql.identifier(name)} whole_row`,
    );
  }
  await connection.close();

  const storage = await openStorage(config);
  for await (const key of storage.keys()) {
    const bytes = await buffer(storage.get(key));
    all.files[key] = createHash("sha256").update(bytes).digest("hex");
  }
  return { ...all, keys: await readFile(config.keysFile, "utf8") };
}

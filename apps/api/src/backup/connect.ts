import { sql, type SQL } from "drizzle-orm";
import { drizzle } from "drizzle-orm/node-postgres";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import type { Config } from "../platform/config";
import {
  withAmbientTransactions,
  type Database,
} from "../platform/database/db";
import { openEmbedded } from "../platform/database/embedded";
import { StartupError } from "../platform/startup-error";

/** One connection, so a transaction can be begun and ended by statements. */
export type Connection = Omit<Database, "listen"> & {
  rows<Row>(query: SQL): Promise<Row[]>;
};

/** Whatever a server's defaults are, values have one spelling and no step is hurried. */
const SESSION = `
  set datestyle = 'ISO, YMD';
  set intervalstyle = postgres;
  set timezone = 'UTC';
  set extra_float_digits = 3;
  set statement_timeout = 0;
  set idle_in_transaction_session_timeout = 0`;

/** The database as it is. Unlike a server's start, this migrates nothing. */
export async function connect(config: Config): Promise<Connection> {
  const database = config.databaseUrl
    ? await toPostgres(config.databaseUrl)
    : await toEmbedded(config.dataDir);
  await database.runScript(SESSION);
  return {
    ...database,
    rows: async <Row>(query: SQL) =>
      ((await database.db.execute(query)) as { rows: Row[] }).rows,
  };
}

async function toPostgres(url: string): Promise<Omit<Database, "listen">> {
  // A broken connection fails the query that uses it.
  const client = new pg.Client({ connectionString: url, keepAlive: true }).on(
    "error",
    () => {},
  );
  await client.connect().catch((error: NodeJS.ErrnoException) => {
    throw new StartupError(
      `Cannot reach the database in DATABASE_URL: ${error.message || error.code}`,
    );
  });
  return {
    db: withAmbientTransactions(drizzle({ client, casing: "snake_case" })),
    runScript: async (text) =>
      [await client.query(text)].flat().at(-1) ?? { rows: [] },
    close: () => client.end(),
  };
}

async function toEmbedded(dataDir: string) {
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  const noMigrations = await mkdtemp(join(tmpdir(), "ronda-"));
  try {
    await mkdir(join(noMigrations, "meta"));
    await writeFile(join(noMigrations, "meta/_journal.json"), '{"entries":[]}');
    return await openEmbedded(dataDir, noMigrations);
  } finally {
    await rm(noMigrations, { recursive: true });
  }
}

export async function hasTable(connection: Connection, name: string) {
  const found = sql`select 1 where to_regclass(${name}) is not null`;
  return (await connection.rows(found)).length > 0;
}

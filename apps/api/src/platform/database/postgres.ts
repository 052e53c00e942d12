import { drizzle, NodePgSession } from "drizzle-orm/node-postgres";
import { migrate } from "drizzle-orm/node-postgres/migrator";
import { PgDialect } from "drizzle-orm/pg-core";
import pg from "pg";
import { Outage } from "../outage";
import { StartupError } from "../startup-error";
import { withAmbientTransactions, type Database } from "./db";
import { keepListening } from "./keep-listening";

export type PoolCounts = Pick<
  pg.Pool,
  "totalCount" | "idleCount" | "waitingCount"
>;

export const POOL_DEFAULTS = { poolSize: 10, timeoutSeconds: 15 };

const casing = "snake_case";

// A broken connection fails the query that uses it, and is replaced. Without a
// listener its `error` event would also end the process.
const ignore = () => {};

export async function openPostgres(
  connectionString: string,
  migrationsFolder: string,
  { poolSize, timeoutSeconds } = POOL_DEFAULTS,
): Promise<Database & { pool: PoolCounts }> {
  const settings = {
    connectionString,
    connectionTimeoutMillis: timeoutSeconds * 1000,
    fallback_application_name: "ronda",
  };
  await migrateAlone(settings, migrationsFolder);

  const clients = new Set<pg.Client>();
  const pool = new pg.Pool({
    ...settings,
    max: poolSize,
    // The pool waits for what this returns, though its type says otherwise.
    onConnect(opened): unknown {
      const client = opened as pg.Client;
      clients.add(client);
      client.on("error", ignore).once("end", () => clients.delete(client));
      // Our queries take longer to compile than to run.
      return client.query("set jit = off");
    },
  }).on("error", ignore);
  const closing = new AbortController();

  return {
    pool,
    db: withAmbientTransactions(drizzleOn(pool)),
    runScript: async (text) =>
      [await pool.query(text)].flat().at(-1) ?? { rows: [] },
    listen: (channel, listener) =>
      keepListening(settings, channel, closing.signal, {
        ...listener,
        // Their queries would otherwise wait for as long as TCP keeps trying.
        onSilence() {
          for (const client of clients) client.connection.stream.destroy();
        },
      }),
    async close() {
      closing.abort();
      await pool.end();
    },
  };
}

/** Left to itself, Drizzle never gives back a connection on which `begin` failed. */
function drizzleOn(pool: pg.Pool) {
  const root = drizzle({ client: pool, casing });
  const dialect = new PgDialect({ casing });
  root.transaction = async (work) => {
    const client = await pool.connect().catch((error: unknown) => {
      throw new Outage("database", error);
    });
    try {
      type None = Record<string, never>;
      const session = new NodePgSession<None, None>(client, dialect, undefined);
      return await session.transaction(work);
    } finally {
      client.release();
    }
  };
  return root;
}

/** Processes that start together take turns, so each migration runs once. */
async function migrateAlone(
  settings: pg.ClientConfig,
  migrationsFolder: string,
) {
  const client = new pg.Client(settings).on("error", ignore);
  await client.connect().catch((error: NodeJS.ErrnoException) => {
    throw new StartupError(
      `Cannot reach the database in DATABASE_URL: ${error.message || error.code}`,
    );
  });
  try {
    await client.query("select pg_advisory_lock(hashtext('ronda.migrate'))");
    await migrate(drizzle({ client }), { migrationsFolder });
  } finally {
    await client.end();
  }
}

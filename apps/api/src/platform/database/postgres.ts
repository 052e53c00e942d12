import { drizzle } from "drizzle-orm/node-postgres";
import { migrate } from "drizzle-orm/node-postgres/migrator";
import pg from "pg";
import { StartupError } from "../startup-error";
import { withAmbientTransactions, type Database, type Listener } from "./db";

const RECONNECT_MS = 1000;

// A broken connection fails the query that uses it, and is replaced. Without a
// listener its `error` event would also end the process.
const ignore = () => {};

export async function openPostgres(
  connectionString: string,
  migrationsFolder: string,
): Promise<Database> {
  await migrateAlone(connectionString, migrationsFolder);
  const pool = new pg.Pool({ connectionString })
    .on("error", ignore)
    .on("connect", (client) => client.on("error", ignore));
  const closing = new AbortController();

  return {
    db: withAmbientTransactions(
      drizzle({ client: pool, casing: "snake_case" }),
    ),
    runScript: async (text) =>
      [await pool.query(text)].flat().at(-1) ?? { rows: [] },
    listen: (channel, listener) =>
      keepListening(connectionString, channel, listener, closing.signal),
    async close() {
      closing.abort();
      await pool.end();
    },
  };
}

/** Processes that start together take turns, so each migration runs once. */
async function migrateAlone(
  connectionString: string,
  migrationsFolder: string,
) {
  const client = new pg.Client({ connectionString });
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

async function keepListening(
  connectionString: string,
  channel: string,
  listener: Listener,
  closing: AbortSignal,
): Promise<void> {
  if (closing.aborted) return;
  const client = new pg.Client({ connectionString, keepAlive: true });
  const end = () => void client.end();
  const resume = () =>
    void keepListening(connectionString, channel, listener, closing).then(
      listener.onGap,
      ignore,
    );

  closing.addEventListener("abort", end);
  client
    .on("error", ignore)
    .on("notification", ({ payload = "" }) => listener.onMessage(payload))
    .once("end", () => {
      closing.removeEventListener("abort", end);
      if (!closing.aborted) setTimeout(resume, RECONNECT_MS).unref();
    });
  await client.connect();
  await client.query(`listen ${pg.escapeIdentifier(channel)}`);
}

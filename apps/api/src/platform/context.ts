import { mkdir } from "node:fs/promises";
import type { Config } from "./config";
import type { Db } from "./database/db";
import { openEmbedded } from "./database/embedded";
import { openPostgres, type PoolCounts } from "./database/postgres";
import { openJobs, type Jobs } from "./jobs";
import { openKeyRing, type KeyRing } from "./key-ring";
import { readinessOf, type Readiness } from "./monitoring/readiness";
import { openOutbound, type Outbound } from "./outbound/outbound";
import { openPrinter, type Printer } from "./printer/printer";
import { openSignals, type Signals } from "./signals";
import { StartupError } from "./startup-error";
import { openStorage, type Storage } from "./storage";

/** What every command and query stands on. */
export interface Context {
  config: Config;
  db: Db;
  jobs: Jobs;
  keys: KeyRing;
  outbound: Outbound;
  /** The embedded database has none. */
  pool: PoolCounts | null;
  printer: Printer;
  readiness: Readiness;
  signals: Signals;
  storage: Storage;
  /** The only clock. The demo and the tests move it. */
  now(): Date;
  close(): Promise<void>;
}

/** Opens the data, and brings the database up to the present schema. */
export async function openContext(
  config: Config,
  migrationsFolder: string,
): Promise<Context> {
  const { dataDir, databaseUrl } = config;
  const outbound = await openOutbound(config);
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  const keys = await openKeyRing(config.keysFile).catch(explainKeyFile);
  const storage = await openStorage(config);
  const postgres = databaseUrl
    ? await openPostgres(databaseUrl, migrationsFolder, config.postgres)
    : null;
  const database = postgres ?? (await openEmbedded(dataDir, migrationsFolder));
  const signals = await openSignals(database);
  const printer = openPrinter();
  return {
    config,
    db: database.db,
    jobs: await openJobs(database, signals),
    keys,
    outbound,
    pool: postgres?.pool ?? null,
    printer,
    readiness: readinessOf(database.db, storage),
    signals,
    storage,
    now: () => new Date(),
    async close() {
      await printer.close();
      await database.close();
    },
  };
}

function explainKeyFile(error: NodeJS.ErrnoException): never {
  if (!error.syscall) throw error;
  throw new StartupError(
    `Cannot open the key ring in RONDA_KEYS_FILE or RONDA_DATA_DIR: ${error.message}`,
  );
}

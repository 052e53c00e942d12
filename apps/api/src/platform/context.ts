import { mkdir } from "node:fs/promises";
import type { Config } from "./config";
import type { Db } from "./database/db";
import { openEmbedded } from "./database/embedded";
import { openPostgres } from "./database/postgres";
import { openJobs, type Jobs } from "./jobs";
import { openKeyRing, type KeyRing } from "./key-ring";
import { openOutbound, type Outbound } from "./outbound/outbound";
import { openPrinter, type Printer } from "./printer/printer";
import { openSignals, type Signals } from "./signals";
import { openStorage, type Storage } from "./storage";

/** What every command and query stands on. */
export interface Context {
  config: Config;
  db: Db;
  jobs: Jobs;
  keys: KeyRing;
  outbound: Outbound;
  printer: Printer;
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
  const database = databaseUrl
    ? await openPostgres(databaseUrl, migrationsFolder)
    : await openEmbedded(dataDir, migrationsFolder);
  const signals = await openSignals(database);
  const printer = openPrinter();
  return {
    config,
    db: database.db,
    jobs: await openJobs(database, signals),
    keys: await openKeyRing(config.keysFile),
    outbound,
    printer,
    signals,
    storage: await openStorage(config),
    now: () => new Date(),
    async close() {
      await printer.close();
      await database.close();
    },
  };
}

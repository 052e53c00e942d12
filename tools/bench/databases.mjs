import pg from "pg";
import { startOwnPostgres } from "../own-postgres.mjs";
import { startDemo } from "./demo-server.mjs";
import { fillMarketplace } from "./marketplace.mjs";

/** What any guide to PostgreSQL sets, for 16 GB of memory and solid-state disks. */
const TUNING = [
  "shared_buffers=4GB",
  "max_wal_size=16GB",
  "random_page_cost=1.1",
];

/** A PostgreSQL of the benchmark's own, in which each part gets a copy of the demo. */
export async function openDatabases() {
  const server = await startOwnPostgres(TUNING);
  process.on("exit", server.remove);

  /** @param {string} name */
  const urlOf = (name) =>
    Object.assign(new URL(server.url), { pathname: name }).href;

  /** @param {string} url */
  async function connect(url) {
    const client = new pg.Client(url);
    await client.connect();
    return client;
  }

  /** @param {string} name */
  async function create(name, template = "template1") {
    const admin = await connect(server.url);
    await admin.query(`create database ${name} template ${template}`);
    await admin.end();
    return urlOf(name);
  }

  const demo = await startDemo({ DATABASE_URL: await create("demo") });
  await demo.stop();

  /** @type {Map<number, string>} */
  const marketplaces = new Map();

  return {
    connect,
    create,
    /** The demo's data, grown to so many findings. @param {number} findings */
    async marketplace(findings) {
      const made = marketplaces.get(findings);
      if (made) return made;
      console.log(`Seeding ${findings.toLocaleString("en")} findings…`);
      const url = await create(`findings_${findings}`, "demo");
      const db = await connect(url);
      await fillMarketplace(db, findings);
      await db.query("checkpoint");
      await db.end();
      marketplaces.set(findings, url);
      return url;
    },
    /** On a copy of the demo, logging each request as `ronda serve` does. @param {string} DATABASE_URL */
    serve: (DATABASE_URL) =>
      startDemo({
        DATABASE_URL,
        RONDA_DATA_DIR: demo.folder,
        RONDA_LOG_LEVEL: "info",
      }),
  };
}

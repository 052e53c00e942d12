// Every benchmark, each beside its baseline or target. See docs/figures.md.
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { run } from "../run.mjs";
import { openDatabases } from "./databases.mjs";
import { timeBell } from "./time-bell.mjs";
import { timeList } from "./time-list.mjs";
import { timeReads } from "./time-reads.mjs";
import { timeStart } from "./time-start.mjs";

const FINDINGS = 100_000;

/** @typedef {Awaited<ReturnType<typeof openDatabases>>} Databases */

/**
 * Runs `work` with a server on each database, and then stops them.
 *
 * @param {Databases} databases
 * @param {string[]} urls
 * @param {(...servers: Awaited<ReturnType<Databases["serve"]>>[]) => Promise<void> | void} work
 */
async function withServers(databases, urls, work) {
  const servers = [];
  for (const url of urls) servers.push(await databases.serve(url));
  await work(...servers);
  for (const server of servers) await server.stop();
}

/** @type {Record<string, (databases: Databases) => Promise<void>>} */
const PARTS = {
  async list(databases) {
    const database = await databases.marketplace(FINDINGS);
    await withServers(databases, [database], async ({ url }) =>
      console.table(await timeList(url, database)),
    );
  },

  async reads(databases) {
    const small = await databases.marketplace(FINDINGS);
    const large = await databases.marketplace(10 * FINDINGS);
    await withServers(databases, [small, large], async (one, other) =>
      console.table(await timeReads([one.url, other.url])),
    );
  },

  async bell(databases) {
    const database = await databases.marketplace(FINDINGS);
    const db = await databases.connect(database);
    await withServers(databases, [database, database], async (...servers) =>
      console.table(await timeBell(servers, db)),
    );
    await db.end();
  },

  async weight(databases) {
    const database = await databases.create("weight", "demo");
    await withServers(databases, [database], ({ url }) =>
      run(`node tools/weight/print.mjs ${url}`),
    );
  },

  start: async () => console.table(await timeStart()),

  async documents(databases) {
    const database = await databases.create("documents", "demo");
    await withServers(databases, [database], ({ url }) =>
      run(`node tools/bench/documents.mjs --url ${url}`),
    );
  },

  async imports(databases) {
    const DATABASE_URL = await databases.create("imports");
    run("node tools/bench/imports.mjs", { DATABASE_URL });
  },

  async alerts(databases) {
    const DATABASE_URL = await databases.create("alerts", "demo");
    await withServers(databases, [DATABASE_URL], ({ url }) =>
      run(`node tools/bench/alerts.mjs --url ${url}`, { DATABASE_URL }),
    );
  },
};

const { positionals: chosen } = parseArgs({ allowPositionals: true });
if (chosen.some((name) => !(name in PARTS)))
  throw new Error(`The parts are ${Object.keys(PARTS).join(", ")}`);

// So that the servers and the database are removed.
process.on("SIGINT", () => process.exit(130));

run("npm run --silent build");
console.log(
  `Node ${process.version} on ${availableParallelism()} cores. Seeding the demo…`,
);
const databases = await openDatabases();
for (const [name, measure] of Object.entries(PARTS)) {
  if (chosen.length && !chosen.includes(name)) continue;
  console.log(`\n## ${name}`);
  await measure(databases);
}
process.exit();

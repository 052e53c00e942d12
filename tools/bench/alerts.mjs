// Times the intake of alerts, and then the lists. See docs/alert-sources.md.
import { parseArgs } from "node:util";
import pg from "pg";
import { run } from "../run.mjs";
import { batchesOf } from "./alert-records.mjs";
import { clientOf, startDemo } from "./demo-server.mjs";
import { fillAlerts } from "./fill-alerts.mjs";
import { timeIntake } from "./time-intake.mjs";

const { values: options } = parseArgs({
  options: {
    events: { type: "string", default: "100000" },
    batch: { type: "string", default: "1000" },
    senders: { type: "string", default: "4" },
    alerts: { type: "string", default: "1000000" },
    url: { type: "string" },
  },
});

const { DATABASE_URL } = process.env;
if (!DATABASE_URL)
  throw new Error(
    "Set DATABASE_URL to an empty PostgreSQL database, or to that of --url",
  );
if (!options.url) run("npm run --silent build");
const url = options.url ?? (await startDemo({ DATABASE_URL })).url;
const company = clientOf(url, "company").data;
const db = new pg.Client(DATABASE_URL);
await db.connect();

const { source, key } = await company("/incident/company/source/create", {
  name: `Benchmark ${Date.now()}`,
});
const events = Number(options.events);
const batches = batchesOf(events, Number(options.batch));
const intake = { url, key, batches, senders: Number(options.senders) };
const first = await timeIntake(intake);
const again = await timeIntake(intake);
console.table({ first, again });

const {
  rows: [held],
} = await db.query(
  `select count(*)::int as alerts, sum(count)::int as counted,
     sum((select count(*) from alert_events where alert_id = alerts.id))::int as events
   from alerts where source_id = $1`,
  [source._id],
);
if (
  [first.stored, again.resent, held.counted, held.events].some(
    (n) => n !== events,
  )
)
  throw new Error(`${events} were sent, but there are ${JSON.stringify(held)}`);
console.log(`None lost or doubled: ${events} events in ${held.alerts} alerts`);

await fillAlerts(
  db,
  source._id,
  Math.max(Number(options.alerts) - held.alerts, 0),
);
const alerts = "/incident/company/alert/list";
const entities = "/incident/company/entity/list";
const { subject } = (await company(alerts)).alert[0];
const daysAgo = (days = 0) =>
  new Date(Date.now() - days * 86_400_000).toISOString();
const dashboard = "/incident/company/dashboard";
const month = `from=${daysAgo(30)}&to=${daysAgo()}`;
const READS = {
  "first page": alerts,
  "page 100": `${alerts}?page=100&limit=50`,
  "new and critical": `${alerts}?q=status=new,severity=critical`,
  "a filter that none meets": `${alerts}?q=category=phishing,status=dismissed`,
  "by severity": `${alerts}?sort=-severity`,
  "of an entity": `${alerts}?q=entity=${subject._id}`,
  "search, common": `${alerts}?search=scan`,
  "search, rare": `${alerts}?search=node-1234`,
  "search, absent": `${alerts}?search=nowhere`,
  entities,
  "entities, search": `${entities}?search=node-1234`,
  "dashboard, work": `${dashboard}/work`,
  "dashboard, 30 days": `${dashboard}/figures?${month}`,
  "dashboard, top entities": `${dashboard}/entities?${month}`,
};

const rows = [];
for (const [read, path] of Object.entries(READS)) {
  const times = [];
  for (let attempt = 0; attempt < 5; attempt++) {
    const start = performance.now();
    await company(path);
    times.push(Math.round(performance.now() - start));
  }
  const [, , median, , slowest] = times.sort((a, b) => a - b);
  rows.push({ read, "median ms": median, "slowest ms": slowest });
}
console.table(rows);
process.exit();

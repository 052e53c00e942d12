import { sql } from "drizzle-orm";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { buffer } from "node:stream/consumers";
import { migrationsIn } from "../src/backup/catalog";
import { connect } from "../src/backup/connect";
import { readArchive } from "../src/backup/read-archive";
import { pointTotals } from "../src/modules/ledger/ledger.table";
import { periodName } from "../src/modules/reputation/periods";
import { readConfig } from "../src/platform/config";
import {
  expectWorkingDemo,
  RELEASED_BACKUP,
  restoreTo,
} from "./support/released";
import { createWorld, MIGRATIONS } from "./support/world";

const tables = new Map();
const files = new Map();
let filling;
for await (const record of readArchive(RELEASED_BACKUP)) {
  if (record.type === "file") files.set(record.key, (filling = []));
  if (record.type === "bytes")
    filling.push(Buffer.from(record.base64, "base64"));
  if (record.type === "table") tables.set(record, (filling = []));
  if (record.type === "row") filling.push(record.values.map(String).join("|"));
}

// Read before the first start, which may bring reference data up to date.
const found = new Map();
let migrations;
async function prepare(settings) {
  await restoreTo(settings);
  const connection = await connect(readConfig(settings));
  migrations = await migrationsIn(connection);
  for (const table of tables.keys()) {
    const texts = table.columns.map(
      (name) => sql`coalesce(${sql.identifier(name)}::text, 'null')`,
    );
    const rows = await connection.rows(sql`
      select array_to_string(array[${sql.join(texts, sql`, `)}], '|') as line
      from ${sql.identifier(table.schema)}.${sql.identifier(table.name)}`);
    found.set(table, new Set(rows.map(({ line }) => line)));
  }
  await connection.close();
}
const world = await createWorld({}, { isDemo: true, prepare });

test("the last release's data is migrated to this one's schema", () => {
  expect(migrations).toEqual(
    readMigrationFiles({ migrationsFolder: MIGRATIONS }).map(
      ({ folderMillis }) => folderMillis,
    ),
  );
});

test("every row is still there, with every value", () => {
  expect([...tables.values()].flat().length).toBeGreaterThan(5000);
  for (const [table, rows] of tables) {
    const lost = rows.filter((row) => !found.get(table).has(row));
    expect([table.name, lost]).toEqual([table.name, []]);
  }
});

test("every file is still there", async () => {
  expect(files.size).toBeGreaterThan(100);
  for (const [key, chunks] of files) {
    const stored = await buffer(world.ctx.storage.get(key));
    expect([key, stored.equals(Buffer.concat(chunks))]).toEqual([key, true]);
  }
});

test("people sign in, sealed data opens and the books balance", () =>
  expectWorkingDemo(world));

test("the boards of its points are those that its ledger gives", async () => {
  const { rows } = await world.ctx.db.execute(sql`
    select owner_id as guardian, amount::int, date_part('epoch', coalesce(
      (select created_at from ledger_entries where finding_id = e.finding_id and kind = 'reward'),
      e.created_at)) as seconds
    from ledger_lines l join ledger_entries e on e.id = entry_id where l.kind = 'points'`);
  const expected = {};
  for (const { guardian, amount, seconds } of rows) {
    for (const period of ["all", "quarter", "month"]) {
      const key = `${guardian} ${periodName(period, new Date(seconds * 1000))}`;
      expected[key] = (expected[key] ?? 0) + amount;
    }
  }
  const totals = await world.ctx.db.select().from(pointTotals);
  expect(rows.length).toBeGreaterThan(100);
  expect(
    Object.fromEntries(
      totals.map((row) => [`${row.guardianId} ${row.period}`, row.hundredths]),
    ),
  ).toEqual(expected);
});

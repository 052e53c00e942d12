import { getTableColumns, sql, type Column, type SQLChunk } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import type { PgTable } from "drizzle-orm/pg-core";
import type { Db } from "./db";

type Row = Record<string, unknown>;

// For tens of thousands of rows. A batch goes as one JSON parameter, since
// Drizzle takes longer to bind each value than PostgreSQL takes to store it.
// Every row must have the keys of the first.

export async function insertMany<Table extends PgTable>(
  db: Db,
  table: Table,
  rows: Table["$inferInsert"][],
  { ifNew = false } = {},
): Promise<void> {
  if (!rows.length) return;
  const { names, given } = recordsOf(table, rows);
  await db.execute(
    sql`insert into ${table} (${listOf(names)}) select * from ${given}${ifNew ? sql` on conflict do nothing` : undefined}`,
  );
}

export async function updateMany<Table extends PgTable & { id: Column }>(
  db: Db,
  table: Table,
  rows: (Partial<Table["$inferSelect"]> & { id: string })[],
): Promise<void> {
  if (!rows.length) return;
  const { names, given } = recordsOf(table, rows);
  const changes = names.map((name) => sql`${name} = given.${name}`);
  const ids = rows.map(({ id }) => id);
  await db.execute(
    sql`update ${table} set ${listOf(changes)} from ${given} where ${table.id} = given.id and ${isAnyOf(table.id, ids)}`,
  );
}

/** As `inArray`, with one parameter however many the values. */
export function isAnyOf(column: Column, values: string[]) {
  return sql`${column} = any(${sql.param(values)}::${sql.raw(column.getSQLType())}[])`;
}

function recordsOf(table: PgTable, rows: Row[]) {
  const [first = {}] = rows;
  const fields = Object.entries(getTableColumns(table))
    .filter(([key]) => key in first)
    .map(([key, column]) => ({
      key,
      column,
      name: sql.identifier(toSnakeCase(key)),
      type: sql.raw(column.getSQLType()),
    }));
  // What every row shares, such as its parent or the time, is sent and parsed once.
  const shared = fields.filter(({ key }) =>
    rows.every((row) => row[key] === first[key]),
  );
  const own = fields.filter((one) => !shared.includes(one));
  const plain = own.filter(({ column }) => column.dataType !== "custom");
  const encoded = own.filter((one) => !plain.includes(one));

  const records = rows.map((row) => {
    const record: Row = {};
    for (const { key } of plain) record[key] = row[key];
    return record;
  });
  const types = plain.map(
    ({ key, type }) => sql`${sql.identifier(key)} ${type}`,
  );
  // A `jsonText` value is long and holds no line end, so it goes as a line, escaped only once.
  const lines = encoded.map(({ key, column }) => {
    const texts = rows.map((row) =>
      row[key] === null ? "" : column.mapToDriverValue(row[key]),
    );
    return sql`, string_to_table(${texts.join("\n")}::text, chr(10), '')`;
  });
  const constants = shared.map(
    ({ key, column, name, type }) =>
      sql`${sql.param(first[key] ?? null, column)}::${type} as ${name}`,
  );

  // A record needs a column, even if the rows have none of their own.
  const sets = sql`jsonb_to_recordset(${JSON.stringify(records)}::text::jsonb) as (${listOf([sql`_ int`, ...types])})${sql.join(lines)}`;
  const sent = [...plain, ...encoded].map(({ name }) => name);
  return {
    names: [...plain, ...encoded, ...shared].map(({ name }) => name),
    given: sql`(select ${listOf([...sent, ...constants])} from rows from (${sets}) as sent(${listOf([sql`_`, ...sent])})) as given`,
  };
}

const listOf = (parts: SQLChunk[]) => sql.join(parts, sql`, `);

import { getTableColumns, sql, type Column } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import type { PgTable } from "drizzle-orm/pg-core";
import type { Db } from "./db";

// For tens of thousands of rows. A batch goes as one JSON parameter, since
// Drizzle takes longer to bind each value than PostgreSQL takes to store it.
// Every row must have the keys of the first.

export async function insertMany<Table extends PgTable>(
  db: Db,
  table: Table,
  rows: Table["$inferInsert"][],
): Promise<void> {
  if (!rows.length) return;
  const { names, given } = recordsOf(table, rows);
  await db.execute(
    sql`insert into ${table} (${sql.join(names, sql`, `)}) select * from ${given}`,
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
    sql`update ${table} set ${sql.join(changes, sql`, `)} from ${given} where ${table.id} = given.id and ${isAnyOf(table.id, ids)}`,
  );
}

/** As `inArray`, with one parameter however many the values. */
export function isAnyOf(column: Column, values: string[]) {
  return sql`${column} = any(${sql.param(values)}::${sql.raw(column.getSQLType())}[])`;
}

function recordsOf(table: PgTable, rows: Record<string, unknown>[]) {
  const columns = Object.entries(getTableColumns(table))
    .filter(([key]) => rows[0] && key in rows[0])
    .map(([key, column]) => ({ key, column, name: toSnakeCase(key) }));
  const plain = columns.filter(({ column }) => column.dataType !== "custom");
  const encoded = columns.filter((one) => !plain.includes(one));

  const records = rows.map((row) => {
    const record: Record<string, unknown> = {};
    for (const { key } of plain) record[key] = row[key];
    return record;
  });
  const types = plain.map(
    ({ key, column }) =>
      sql`${sql.identifier(key)} ${sql.raw(column.getSQLType())}`,
  );
  // A `jsonText` value is long and holds no line end, so it goes as a line, escaped only once.
  const lines = encoded.map(({ key, column }) => {
    const texts = rows.map((row) =>
      row[key] === null ? "" : column.mapToDriverValue(row[key]),
    );
    return sql`, string_to_table(${texts.join("\n")}::text, chr(10), '')`;
  });

  const names = [...plain, ...encoded].map(({ name }) => sql.identifier(name));
  const sets = sql`json_to_recordset(${JSON.stringify(records)}::text::json) as (${sql.join(types, sql`, `)})${sql.join(lines)}`;
  return {
    names,
    given: sql`rows from (${sets}) as given(${sql.join(names, sql`, `)})`,
  };
}

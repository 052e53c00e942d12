import { jest } from "@jest/globals";
import { sql } from "drizzle-orm";
import { PgDialect } from "drizzle-orm/pg-core";

/** For each id, the names of the tables that hold it in any column. */
export async function tablesHolding({ db }, ids) {
  const { rows } = await db.execute(
    sql`select tablename from pg_tables where schemaname = 'public'`,
  );
  const tables = new Map(ids.map((id) => [id, []]));
  for (const { tablename } of rows) {
    const held = await db.execute(
      sql`select t::text as row from ${sql.identifier(tablename)} t`,
    );
    const text = held.rows.map(({ row }) => row).join();
    for (const id of ids) if (text.includes(id)) tables.get(id).push(tablename);
  }
  return tables;
}

/** The result of `work`, and every word of the SQL that it ran. */
export async function withSqlWords(work) {
  const spy = jest.spyOn(PgDialect.prototype, "sqlToQuery");
  try {
    const result = await work();
    const statements = spy.mock.results.map(({ value }) => value.sql);
    return [result, new Set(statements.join().match(/\w+/g))];
  } finally {
    spy.mockRestore();
  }
}

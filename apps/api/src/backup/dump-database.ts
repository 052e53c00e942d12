import { sql } from "drizzle-orm";
import { single } from "../platform/database/db";
import { nameOf, tablesIn, type Table } from "./catalog";
import type { Connection } from "./connect";
import type { BackupRecord } from "./records";

/** Few, because a row can hold megabytes of pasted evidence. */
const ROWS_A_FETCH = 100;

/** From here on the connection sees one moment. Writers go on, and migrations wait. */
export async function beginSnapshot(connection: Connection): Promise<void> {
  const tables = (await tablesIn(connection)).map(nameOf);
  await connection.runScript("begin isolation level repeatable read read only");
  await connection.rows(
    sql`lock ${sql.join(tables, sql`, `)} in access share mode`,
  );
  // The moment is that of the first query, and `lock` is none.
  await connection.runScript("select 1");
}

export async function* dumpDatabase(
  connection: Connection,
): AsyncGenerator<BackupRecord> {
  for (const table of await tablesIn(connection)) {
    yield* dumpTable(connection, table);
  }
  // A sequence is outside any snapshot. Read last, it is past every row above.
  const sequences = await connection.rows<{ name: string }>(
    sql`select sequencename as name from pg_sequences where schemaname = 'public' order by 1`,
  );
  for (const { name } of sequences) {
    const state = await connection.rows<{ value: string; is_called: boolean }>(
      sql`select last_value::text as value, is_called from ${nameOf({ schema: "public", name })}`,
    );
    yield { type: "sequence", name, ...single(state) };
  }
}

async function* dumpTable(
  connection: Connection,
  table: Table,
): AsyncGenerator<BackupRecord> {
  const columns = table.columns.map(({ name }) => name);
  yield { type: "table", ...table, columns };

  const texts = columns.map((name) => sql`${sql.identifier(name)}::text`);
  await connection.rows(sql`
    declare dump no scroll cursor for
    select to_json(array[${sql.join(texts, sql`, `)}]) as values from ${nameOf(table)}`);
  for (;;) {
    const rows = await connection.rows<{ values: (string | null)[] }>(
      sql.raw(`fetch ${ROWS_A_FETCH} from dump`),
    );
    for (const { values } of rows) yield { type: "row", values };
    if (rows.length < ROWS_A_FETCH) break;
  }
  await connection.runScript("close dump");
}

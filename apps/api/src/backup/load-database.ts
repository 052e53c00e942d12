import { sql, type SQL } from "drizzle-orm";
import type { MigrationMeta } from "drizzle-orm/migrator";
import { PgDialect, type PgSession } from "drizzle-orm/pg-core";
import { nameOf, tablesIn, type Table } from "./catalog";
import type { Connection } from "./connect";
import type { RecordOf } from "./records";

const BATCH_LENGTH = 2 * 1024 * 1024;

/** Drizzle's own migrator, inside the transaction that is already open. */
export function migrate(connection: Connection, migrations: MigrationMeta[]) {
  const session = {
    execute: connection.rows,
    all: connection.rows,
    transaction: (work: (tx: unknown) => Promise<void>) => work(session),
  };
  return new PgDialect().migrate(migrations, session as unknown as PgSession, {
    migrationsFolder: "",
  });
}

/**
 * Runs `load` with foreign keys and triggers out of the way, by means that a
 * table's owner has. Putting the keys back checks every row against them.
 */
export async function withoutGuards(
  connection: Connection,
  load: () => Promise<void>,
): Promise<void> {
  const guards = await connection.rows<{ off: string; on: string }>(sql`
    select format('alter table %s drop constraint %I', conrelid::regclass, conname) as off,
      format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as on
    from pg_constraint where contype = 'f' and connamespace = 'public'::regnamespace
    union all
    select format('alter table %s disable trigger %I', tgrelid::regclass, tgname),
      format('alter table %s enable trigger %I', tgrelid::regclass, tgname)
    from pg_trigger where not tgisinternal and tgenabled = 'O'`);
  await connection.runScript(guards.map(({ off }) => off).join(";"));
  await load();
  await connection.runScript(guards.map(({ on }) => on).join(";"));
}

/** Names and types in the statement are the catalog's, and never the archive's. */
export async function loadTable(
  connection: Connection,
  record: RecordOf<"table">,
  rows: AsyncIterable<RecordOf<"row">>,
): Promise<number> {
  const table = (await tablesIn(connection)).find(
    ({ schema, name }) => schema === record.schema && name === record.name,
  );
  if (!table) throw new Error(`Its schema has no table ${record.name}`);
  const insert = insertInto(table, record.columns);

  // A migration may have put rows there, which the backup has too.
  await connection.rows(sql`delete from ${nameOf(table)}`);
  const batch: string[] = [];
  let [length, count] = [0, 0];
  const flush = () => connection.rows(insert(`[${batch.splice(0).join()}]`));
  for await (const { values } of rows) {
    const text = JSON.stringify(values);
    batch.push(text);
    count++;
    if ((length += text.length) < BATCH_LENGTH) continue;
    await flush();
    length = 0;
  }
  await flush();
  return count;
}

function insertInto(table: Table, columns: string[]): (json: string) => SQL {
  const values = columns.map((name, index) => {
    const column = table.columns.find((known) => known.name === name);
    if (!column) throw new Error(`${table.name} has no column ${name}`);
    return sql.raw(`(value ->> ${index})::${column.type}`);
  });
  const names = columns.map((name) => sql.identifier(name));
  return (json) => sql`
    insert into ${nameOf(table)} (${sql.join(names, sql`, `)}) overriding system value
    select ${sql.join(values, sql`, `)} from jsonb_array_elements(${json}::text::jsonb)`;
}

export async function loadSequence(
  connection: Connection,
  { name, value, is_called }: RecordOf<"sequence">,
): Promise<void> {
  await connection.rows(
    sql`select setval(format('public.%I', ${name}::text), ${value}::text::bigint, ${is_called})`,
  );
}

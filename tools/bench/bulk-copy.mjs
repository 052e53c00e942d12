/**
 * Gives what inserts copies of a table's own rows, which `from` knows as `t`.
 * A column with no SQL in `changes` keeps its value.
 *
 * @param {import("pg").Client} db
 * @returns {(table: string, from: string, changes: Record<string, string>) => Promise<void>}
 */
export const copierOf = (db) => async (table, from, changes) => {
  const { rows } = await db.query(
    `select attname as name from pg_attribute where attrelid = $1::regclass
       and attnum > 0 and not attisdropped and attidentity = '' and attgenerated = ''`,
    [table],
  );
  const columns = rows.map(({ name }) => `"${name}"`);
  const values = rows.map(({ name }) => changes[name] ?? `t."${name}"`);
  await db.query(
    `insert into ${table} (${columns}) select ${values} from ${table} t ${from}`,
  );
};

/**
 * Foreign keys and indexes are many times quicker to make afterwards.
 *
 * @param {import("pg").Client} db
 * @param {string[]} tables
 * @param {() => Promise<void>} load
 */
export async function withoutIndexes(db, tables, load) {
  const { rows } = await db.query(
    `select 'drop index ' || indexrelid::regclass as drop, pg_get_indexdef(indexrelid) as make
     from pg_index where indrelid = any($1::regclass[]) and not indisunique
     union all
     select format('alter table %s drop constraint %I', conrelid::regclass, conname),
       format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid))
     from pg_constraint where conrelid = any($1::regclass[]) and contype = 'f'`,
    [tables],
  );
  for (const { drop } of rows) await db.query(drop);
  await load();
  for (const { make } of rows) await db.query(make);
}

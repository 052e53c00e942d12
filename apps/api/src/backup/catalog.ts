import { sql } from "drizzle-orm";
import { hasTable, type Connection } from "./connect";

export interface Table {
  schema: "public" | "pgboss";
  name: string;
  /** Without the generated ones, which the database works out again. */
  columns: { name: string; type: string }[];
}

export const nameOf = ({ schema, name }: Omit<Table, "columns">) =>
  sql`${sql.identifier(schema)}.${sql.identifier(name)}`;

/** Asked of the database and not of our code, so that it is true of any release's schema. */
export function tablesIn(connection: Connection): Promise<Table[]> {
  return connection.rows<Table>(sql`
    select nspname as schema, relname as name,
      json_agg(
        json_build_object('name', attname, 'type', format_type(atttypid, atttypmod))
        order by attnum
      ) as columns
    from pg_class
      join pg_namespace on pg_namespace.oid = relnamespace
      join pg_attribute on attrelid = pg_class.oid
    where (nspname = 'public' or (nspname, relname) = ('pgboss', 'job'))
      and relkind in ('r', 'p') and not relispartition
      and attnum > 0 and not attisdropped and attgenerated = ''
    group by 1, 2 order by 1, 2`);
}

export async function migrationsIn(connection: Connection): Promise<number[]> {
  if (!(await hasTable(connection, "drizzle.__drizzle_migrations"))) return [];
  const applied = await connection.rows<{ at: string }>(
    sql`select created_at::text as at from drizzle.__drizzle_migrations order by created_at`,
  );
  return applied.map(({ at }) => Number(at));
}

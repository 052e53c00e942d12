import { sql } from "drizzle-orm";
import type { Db } from "./db";

/** For queries that PostgreSQL would take longer to compile than to run. */
export function withoutCompiling<Result>(db: Db, read: () => Promise<Result>) {
  return db.transaction(async () => {
    await db.execute(sql`set local jit = off`);
    return read();
  });
}

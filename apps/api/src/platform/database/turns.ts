import { sql } from "drizzle-orm";
import type { Db } from "./db";

/** Waits for any other transaction that took this name, and holds it to the end. */
export async function takeTurn(db: Db, name: string): Promise<void> {
  await db.execute(sql`select pg_advisory_xact_lock(hashtext(${name}))`);
}

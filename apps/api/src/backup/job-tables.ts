import { sql } from "drizzle-orm";
import PgBoss from "pg-boss";
import type { Connection } from "./connect";

/** Call it outside a transaction, since pg-boss's script commits. */
export async function installJobTables(
  connection: Connection,
  queues: Set<string>,
): Promise<void> {
  const boss = new PgBoss({
    db: {
      executeSql: (text) => connection.runScript(text),
    },
    supervise: false,
    schedule: false,
  });
  await boss.start();
  for (const name of queues) {
    await connection.rows(
      sql`select pgboss.create_queue(${name}, '{"policy":"standard"}')`,
    );
  }
}

export async function removeJobTables(connection: Connection): Promise<void> {
  await connection.runScript("drop schema pgboss cascade");
}

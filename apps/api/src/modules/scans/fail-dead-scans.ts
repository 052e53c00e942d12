import { and, eq, isNull, lt } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { addSeconds, MINUTE } from "../../platform/time";
import { offerTurn } from "./run-engine";
import { failScan, queueScan } from "./run-scan";
import { scans } from "./scans.table";

const SILENCE = 2 * MINUTE;

/** Ends the scans and imports whose process has died, and keeps the queue moving. Safe from several processes at once. */
export async function failDeadScans(ctx: Context): Promise<void> {
  const isSilent = lt(scans.heartbeatAt, addSeconds(ctx.now(), -SILENCE));
  const dead = await ctx.db
    .select({ id: scans.id })
    .from(scans)
    .where(and(eq(scans.status, "running"), isSilent));
  for (const { id } of dead) {
    await failScan(ctx, id, {
      en: "The server that was running it stopped. Nothing was changed.",
      id: "Server yang menjalankannya berhenti. Tidak ada yang diubah.",
    });
  }
  // A queued scan's own job may have been spent while the database was away.
  await offerTurn(ctx);
  await offerOldestImport(ctx);
}

/** A second job for an import that has one does nothing. */
async function offerOldestImport(ctx: Context) {
  const [waiting] = await ctx.db
    .select({ id: scans.id, engine: scans.engine })
    .from(scans)
    .where(and(eq(scans.status, "queued"), isNull(scans.engine)))
    .orderBy(scans.sequence)
    .limit(1);
  if (waiting) await queueScan(ctx, waiting);
}

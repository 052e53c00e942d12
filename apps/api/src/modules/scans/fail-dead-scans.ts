import { and, eq, lt } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { addSeconds, MINUTE } from "../../platform/time";
import { offerTurn } from "./run-engine";
import { failScan } from "./run-scan";
import { scans } from "./scans.table";

const SILENCE = 2 * MINUTE;

/** Ends the scans and imports whose process has died. Safe from several processes at once. */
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
  if (dead.length) await offerTurn(ctx);
}

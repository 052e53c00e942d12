import { and, eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { conflict } from "../../platform/errors";
import { findScan, UNDER_WAY } from "./scan-records";
import { scans } from "./scans.table";

/** Whichever process runs it learns of this at its next heartbeat. */
export function cancelScan(ctx: Context, actor: Actor, id: string) {
  return ctx.db.transaction(async () => {
    const { company, project } = await findScan(ctx, actor, id);
    const [cancelled] = await ctx.db
      .update(scans)
      .set({
        status: "failed",
        isCancelled: true,
        error: {
          en: "It was cancelled. Nothing was changed.",
          id: "Dibatalkan. Tidak ada yang diubah.",
        },
        finishedAt: ctx.now(),
      })
      .where(and(eq(scans.id, id), UNDER_WAY))
      .returning({ id: scans.id });
    if (!cancelled) {
      throw conflict("ended", {
        en: "This scan has ended already.",
        id: "Pemindaian ini sudah berakhir.",
      });
    }
    await audit(ctx, actor, {
      action: "scan.cancelled",
      subjectId: id,
      companyId: company._id,
      details: { project: project.name },
    });
  });
}

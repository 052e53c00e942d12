import { and, eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { conflict } from "../../platform/errors";
import { queueScan } from "../scans/run-scan";
import { findScan } from "../scans/scan-records";
import { scanLines, scans } from "../scans/scans.table";

/** The dry run becomes the import, worked out again on the project as it now is. */
export function applyImport(ctx: Context, actor: Actor, id: string) {
  return ctx.db.transaction(async () => {
    const { company, project } = await findScan(ctx, actor, id);
    const [scan] = await ctx.db
      .update(scans)
      .set({
        isDryRun: false,
        status: "queued",
        progress: 0,
        counts: null,
        introduced: null,
        preview: null,
        starterId: actor.id,
        createdAt: ctx.now(),
        startedAt: null,
        finishedAt: null,
      })
      .where(
        and(
          eq(scans.id, id),
          scans.isDryRun,
          scans.hasFile,
          eq(scans.status, "done"),
        ),
      )
      .returning();
    if (!scan) {
      throw conflict("not_applicable", {
        en: "Only a dry run that finished in the last day can be imported, once.",
        id: "Hanya uji coba yang selesai dalam sehari terakhir yang dapat diimpor, satu kali.",
      });
    }
    await ctx.db.delete(scanLines).where(eq(scanLines.scanId, id));
    await queueScan(ctx, scan);
    await audit(ctx, actor, {
      action: "scan.imported",
      subjectId: id,
      companyId: company._id,
      details: { project: project.name },
    });
  });
}

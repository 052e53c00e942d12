import { eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { conflict } from "../../platform/errors";
import { discardUploads } from "../scan-imports/uploads";
import { scans } from "../scans/scans.table";
import { auditProject } from "./audit-project";
import { findProjectTo, lockProject } from "./project-records";
import { projects } from "./projects.table";

export function deleteProject(ctx: Context, actor: Actor, id: string) {
  return ctx.db.transaction(async () => {
    const project = await findProjectTo(ctx, actor, id, "delete");
    await lockProject(ctx, id);
    await holdScans(ctx, id);
    await discardUploads(ctx, eq(scans.projectId, id));
    const deleted = await ctx.db
      .delete(projects)
      .where(eq(projects.id, id))
      .returning({ id: projects.id });
    if (deleted.length)
      await auditProject(ctx, actor, "scan.project_deleted", project);
  });
}

/**
 * No scan is added or starts until the transaction ends. One that is running
 * is still writing its files, which no row would be left to discard.
 */
async function holdScans({ db }: Context, id: string) {
  await db.select().from(projects).where(eq(projects.id, id)).for("update");
  const held = await db
    .select({ status: scans.status })
    .from(scans)
    .where(eq(scans.projectId, id))
    .for("update");
  if (held.some(({ status }) => status === "running")) {
    throw conflict("scan_running", {
      en: "A scan or import is running in this project. Cancel it, or wait until it ends.",
      id: "Ada pemindaian atau impor yang sedang berjalan di proyek ini. Batalkan, atau tunggu hingga selesai.",
    });
  }
}

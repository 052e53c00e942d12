import type { ScanEngine } from "@ronda/domain";
import { and, eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { takeTurn } from "../../platform/database/turns";
import { notFound } from "../../platform/errors";
import { projects, type ProjectRow } from "../projects/projects.table";
import { queueScan } from "./run-scan";
import { UNDER_WAY } from "./scan-records";
import { scans } from "./scans.table";

/** A transaction in which nobody else adds to the company's scans and schedules, or deletes the project. */
export function inCompanyTurn<T>(
  ctx: Context,
  { id, companyId }: ProjectRow,
  work: () => Promise<T>,
): Promise<T> {
  return ctx.db.transaction(async () => {
    await takeTurn(ctx.db, `scans of ${companyId}`);
    const [project] = await ctx.db
      .select({ id: projects.id })
      .from(projects)
      .where(eq(projects.id, id))
      .for("key share");
    if (!project) throw notFound();
    return work();
  });
}

/** Gives the id of a new scan, or of the same one that is under way. Call it `inCompanyTurn`. */
export async function enqueue(
  ctx: Context,
  starter: Actor | null,
  { id: projectId, companyId, name }: ProjectRow,
  { engine, target }: { engine: ScanEngine; target: string },
): Promise<string> {
  const [same] = await ctx.db
    .select({ id: scans.id })
    .from(scans)
    .where(
      and(
        UNDER_WAY,
        eq(scans.projectId, projectId),
        eq(scans.engine, engine),
        eq(scans.target, target),
      ),
    );
  if (same) return same.id;

  const starterId = starter?.id;
  const scan = single(
    await ctx.db
      .insert(scans)
      .values({ projectId, engine, target, starterId, createdAt: ctx.now() })
      .returning(),
  );
  await queueScan(ctx, scan);
  await audit(ctx, starter, {
    action: "scan.started",
    subjectId: scan.id,
    companyId,
    details: { project: name },
  });
  return scan.id;
}

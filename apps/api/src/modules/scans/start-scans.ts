import type { ScanOrder, ScanTiming } from "@ronda/contract";
import { ENGINE_LIMITS, isUnderWay } from "@ronda/domain";
import { and, eq, isNotNull } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { countOf } from "../../platform/database/lists";
import { conflict, tooFast } from "../../platform/errors";
import { MINUTE } from "../../platform/time";
import { findProject } from "../projects/project-records";
import { projects } from "../projects/projects.table";
import { checkOrder } from "./check-order";
import { enqueue, inCompanyTurn } from "./enqueue";
import { requireFeature } from "./may-scan";
import { findScan, selectScans, UNDER_WAY } from "./scan-records";
import { scans } from "./scans.table";
import { saveSchedules } from "./schedules/save-schedules";

/** A scan for each target, or none at all. Gives their ids. */
export async function startScans(
  ctx: Context,
  actor: Actor,
  projectId: string,
  { repeat: timing, ...order }: ScanOrder & { repeat?: ScanTiming },
): Promise<string[]> {
  const { engine } = order;
  const project = await findProject(ctx, actor, projectId);
  await requireFeature(ctx, project, timing ? null : actor.role);
  const targets = await checkOrder(ctx, project, order);

  return inCompanyTurn(ctx, project, async () => {
    const ids = [];
    for (const target of targets)
      ids.push(await enqueue(ctx, actor, project, { engine, target }));
    await requireRoom(ctx, actor, project.companyId);
    if (timing)
      await saveSchedules(ctx, actor, project, { engine, targets, timing });
    return ids;
  });
}

/** Gives the new scan's id. The old one stays as it ended. */
export async function retryScan(ctx: Context, actor: Actor, id: string) {
  const { scan } = await findScan(ctx, actor, id);
  const { projectId, engine, target } = scan;
  if (!engine || !target || isUnderWay(scan)) {
    throw conflict("not_repeatable", {
      en: "Only an engine's scan that has ended can be run again.",
      id: "Hanya pemindaian mesin yang sudah berakhir yang dapat diulang.",
    });
  }
  const order = { engine, targets: [target] };
  return single(await startScans(ctx, actor, projectId, order));
}

async function requireRoom(ctx: Context, actor: Actor, companyId: string) {
  const own = eq(projects.companyId, companyId);
  const waiting = and(own, UNDER_WAY, isNotNull(scans.engine));
  const limit = ENGINE_LIMITS.underWay;
  if ((await countOf(ctx.db, selectScans(ctx, actor, waiting))) <= limit)
    return;
  throw tooFast(
    {
      en: `A company can have ${limit} scans waiting. Start these when some are done.`,
      id: `Antrean perusahaan memuat paling banyak ${limit} pemindaian. Mulai lagi setelah sebagian selesai.`,
    },
    MINUTE,
  );
}

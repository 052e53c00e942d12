import { and, eq, isNotNull } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { Refusal } from "../../platform/errors";
import type { Handlers } from "../../platform/worker";
import { users } from "../accounts/accounts.table";
import { ENGINES } from "../engines/engines";
import { projects } from "../projects/projects.table";
import { checkOrder, requireTarget } from "./check-order";
import { claimScan } from "./claim-scan";
import { requireFeature } from "./may-scan";
import { ScanFailure } from "./observation";
import { queueScan, runScan, type Work } from "./run-scan";
import { scans, type ScanRow } from "./scans.table";
import { whileOwned } from "./while-owned";

/** A job is one turn of a lane. It goes to whichever scan is next, not to the one that sent it. */
export const runEngine: Handlers["scan"] = async (ctx, _job, stop) => {
  const id = await claimScan(ctx);
  if (!id) return;
  try {
    await runScan(ctx, id, engineWork(ctx), stop);
  } finally {
    await offerTurn(ctx);
  }
};

/** A scan that had to wait for another has spent its own job. */
export async function offerTurn(ctx: Context) {
  const [waiting] = await ctx.db
    .select({ id: scans.id, engine: scans.engine })
    .from(scans)
    .where(and(eq(scans.status, "queued"), isNotNull(scans.engine)))
    .limit(1);
  if (waiting) await queueScan(ctx, waiting);
}

function engineWork(ctx: Context): Work {
  return {
    minutes: (scan) => ENGINES[orderOf(scan).engine].minutes,
    async observe(scan, watch) {
      const { engine, target } = orderOf(scan);
      const { project, starter } = await checkAgain(ctx, scan).catch(asFailure);
      watch.signal.throwIfAborted();
      const { companyId } = project;
      const order = { target: requireTarget(target), companyId };
      watch.keepChecking(() =>
        requireFeature(ctx, project, starter).catch(asFailure),
      );
      whileOwned(ctx, watch, companyId, order.target.host);
      return ENGINES[engine].run(ctx, order, watch);
    },
  };
}

/** What allowed a scan may have gone while it waited, or since it was scheduled. */
async function checkAgain(ctx: Context, scan: ScanRow) {
  const { engine, target } = orderOf(scan);
  const { project, starter } = single(
    await ctx.db
      .select({ project: projects, starter: users.role })
      .from(scans)
      .innerJoin(projects, eq(projects.id, scans.projectId))
      .leftJoin(users, eq(users.id, scans.starterId))
      .where(eq(scans.id, scan.id)),
  );
  await requireFeature(ctx, project, starter);
  await checkOrder(ctx, project, { engine, targets: [target] });
  return { project, starter };
}

function orderOf({ engine, target }: ScanRow) {
  if (!engine || !target) throw new Error("The scan is not an engine's");
  return { engine, target };
}

function asFailure(error: unknown): never {
  throw error instanceof Refusal ? new ScanFailure(error.text) : error;
}

import type { ScanEngine } from "@ronda/domain";
import { and, desc, eq, inArray, isNotNull, isNull, max } from "drizzle-orm";
import { can, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { assets } from "../assets/assets.table";
import { readEngineTarget, writeEngineTarget } from "../engines/engine-target";
import { ENGINES } from "../engines/engines";
import { addressRanges, domains } from "../ownership/ownership.table";
import { isOwned } from "../ownership/require-owned";
import { findProject } from "../projects/project-records";
import { projectAssets } from "../projects/projects.table";
import { scans } from "./scans.table";

/** From each source. */
const LIMIT = 30;

/** By the stored proofs alone, so that asking sends nothing out. */
export async function suggestTargets(
  ctx: Context,
  actor: Actor,
  projectId: string,
  engine: ScanEngine,
) {
  const { companyId } = await findProject(ctx, actor, projectId);
  const proved = await provedDomains(ctx, companyId);
  const ranges = await ctx.db.$count(
    addressRanges,
    and(
      eq(addressRanges.companyId, companyId),
      isNull(addressRanges.revokedAt),
    ),
  );
  if (!ranges && (ENGINES[engine].needsRange || !proved.length))
    return { targets: [], has_proof: false };

  const candidates = [
    ...(await scannedBefore(ctx, projectId)),
    ...(can(actor, "program:read") ? await assetsIn(ctx, projectId) : []),
    ...proved,
  ].flatMap(({ name }) => readEngineTarget(name ?? "") ?? []);
  const targets = new Set<string>();
  for (const target of candidates) {
    if (await isOwned(ctx, companyId, target.host))
      targets.add(writeEngineTarget(target));
  }
  return { targets: [...targets], has_proof: true };
}

function scannedBefore({ db }: Context, projectId: string) {
  return db
    .select({ name: scans.target })
    .from(scans)
    .where(and(eq(scans.projectId, projectId), isNotNull(scans.engine)))
    .groupBy(scans.target)
    .orderBy(desc(max(scans.sequence)))
    .limit(LIMIT);
}

function assetsIn({ db }: Context, projectId: string) {
  return db
    .select({ name: assets.name })
    .from(assets)
    .innerJoin(projectAssets, eq(projectAssets.assetId, assets.id))
    .where(
      and(
        eq(projectAssets.projectId, projectId),
        inArray(assets.assetType, ["web", "api", "network"]),
        isNull(assets.removedAt),
      ),
    )
    .orderBy(assets.name)
    .limit(LIMIT);
}

function provedDomains({ db }: Context, companyId: string) {
  return db
    .select({ name: domains.name })
    .from(domains)
    .where(and(eq(domains.companyId, companyId), isNotNull(domains.method)))
    .orderBy(domains.name)
    .limit(LIMIT);
}

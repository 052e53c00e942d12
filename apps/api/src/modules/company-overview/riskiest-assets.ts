import { RISKIEST_ASSETS, type RiskyAsset } from "@ronda/contract";
import {
  OPEN_STATUSES,
  SEVERITY_BANDS,
  type SeverityBand,
} from "@ronda/domain";
import { desc, eq, sql, type SQL } from "drizzle-orm";
import { can, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { countWhere } from "../../platform/database/aggregates";
import { visibleAssets } from "../assets/assets.policy";
import { assets } from "../assets/assets.table";
import { findings } from "../findings/findings.table";
import { onEachAsset } from "../vulnerabilities/on-asset";
import { vulnerabilities } from "../vulnerabilities/vulnerabilities.table";
import { figureOf, findingList, vulnerabilityList } from "./lists";

const severity = [...SEVERITY_BANDS];
const OPEN_FINDINGS = { status: [...OPEN_STATUSES], severity };
const OPEN_VULNERABILITIES = { status: ["open"], severity };

export async function riskiest(ctx: Context, actor: Actor) {
  const ranked: RiskyAsset[] = [];
  for (const one of await rank(ctx, actor)) {
    const asset = [one._id];
    ranked.push({
      ...one,
      findings: can(actor, "finding:read")
        ? await figureOf(ctx, findingList(ctx, actor), {
            ...OPEN_FINDINGS,
            asset,
          })
        : null,
      vulnerabilities: can(actor, "scan:read")
        ? await figureOf(ctx, vulnerabilityList(ctx, actor), {
            ...OPEN_VULNERABILITIES,
            asset,
          })
        : null,
    });
  }
  return ranked;
}

/** Most criticals first, then most highs, and so on: no number of lows outweighs a medium. */
async function rank(ctx: Context, actor: Actor) {
  const bands = sql`${sql.param(SEVERITY_BANDS)}::text[]`;
  const mostOf = (band: SeverityBand) =>
    desc(countWhere(sql`risk.severity = ${band}`));
  return ctx.db
    .select({
      _id: assets.id,
      name: assets.name,
      worst: sql<SeverityBand>`(${bands})[max(array_position(${bands}, risk.severity))]`,
    })
    .from(assets)
    .innerJoin(
      sql`${await risksByAsset(ctx, actor)} as risk`,
      eq(assets.id, sql`risk.asset_id`),
    )
    .where(visibleAssets(actor))
    .groupBy(assets.id)
    .orderBy(...SEVERITY_BANDS.toReversed().map(mostOf), assets.name)
    .limit(RISKIEST_ASSETS);
}

/** A row of `asset_id` and `severity` for each thing that is open. */
async function risksByAsset(ctx: Context, actor: Actor): Promise<SQL> {
  const reported = findingList(ctx, actor);
  const { id, companyId, name, assetType } = assets;
  const inventory = await ctx.db
    .select({ id, companyId, name, assetType })
    .from(assets)
    .where(visibleAssets(actor));
  const scanned = onEachAsset(
    inventory,
    await vulnerabilityList(ctx, actor).where(OPEN_VULNERABILITIES),
  );
  return sql`(
    select ${findings.assetId}, ${findings.severity} from ${reported.from}
      where ${await reported.where(OPEN_FINDINGS)}
    union all
    select asset_id, severity from ${scanned} as scanned join ${vulnerabilities} using (id))`;
}

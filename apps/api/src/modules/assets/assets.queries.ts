import type { Asset, InputOf, listAssets, ResponseOf } from "@ronda/contract";
import { SEVERITY_BANDS } from "@ronda/domain";
import { and, arrayOverlaps, count, desc, sql, type SQL } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { matching, oneOf, pageOf } from "../../platform/database/lists";
import { findAsset, openFindingCount, selectAssets } from "./asset-records";
import { visibleAssets } from "./assets.policy";
import { presentAssets } from "./assets.presenter";
import { assets } from "./assets.table";

const OFFERED_TAGS = 200;

const tagText = sql`array_to_string(${assets.tags}, ',')`;
const criticalityRank = sql`array_position(array[${sql.join(
  [...SEVERITY_BANDS].map((band) => sql`${band}`),
  sql`, `,
)}], ${assets.criticality})`;

export const assetsMatching = (search?: string) =>
  matching(search, assets.name, assets.owner, assets.description, tagText);

export async function assetList(
  ctx: Context,
  actor: Actor,
  query: InputOf<typeof listAssets>["query"],
): Promise<ResponseOf<typeof listAssets>> {
  const { q, search } = query;
  const ofCompany = oneOf(assets.companyId, q.company);
  const chosen = and(
    ofCompany,
    oneOf(assets.assetType, q.asset_type),
    oneOf(assets.criticality, q.criticality),
    q.tag && arrayOverlaps(assets.tags, q.tag),
    assetsMatching(search),
  );
  const { rows, ...facts } = await pageOf(ctx.db, query, {
    select: selectAssets(ctx, actor, chosen).$dynamic(),
    sorts: {
      name: sql`lower(${assets.name})`,
      criticality: criticalityRank,
      open_findings: openFindingCount(actor),
      created_at: assets.createdAt,
      id: assets.id,
    },
    unique: assets.id,
  });
  return {
    ...facts,
    asset: await presentAssets(ctx, actor, rows),
    tags: await tagsInUse(ctx, and(visibleAssets(actor), ofCompany)),
  };
}

export async function assetById(
  ctx: Context,
  actor: Actor,
  id: string,
): Promise<Asset> {
  const record = await findAsset(ctx, actor, id);
  return single(await presentAssets(ctx, actor, [record]));
}

async function tagsInUse(ctx: Context, condition: SQL | undefined) {
  const tag = sql<string>`tag`;
  const rows = await ctx.db
    .select({ tag })
    .from(sql`${assets}, unnest(${assets.tags}) as tag`)
    .where(condition)
    .groupBy(tag)
    .orderBy(desc(count()), tag)
    .limit(OFFERED_TAGS);
  return rows.map((row) => row.tag);
}

import type { InputOf, listProjectAssets, ResponseOf } from "@ronda/contract";
import { and, eq, inArray, isNull, sql } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { matching, pageOf } from "../../platform/database/lists";
import { invalid } from "../../platform/errors";
import { selectAssets } from "../assets/asset-records";
import { presentAssets } from "../assets/assets.presenter";
import { assets } from "../assets/assets.table";
import { auditProject } from "./audit-project";
import { findProjectTo } from "./project-records";
import { projectAssets, type ProjectRow } from "./projects.table";

export async function projectAssetList(
  ctx: Context,
  actor: Actor,
  id: string,
  query: InputOf<typeof listProjectAssets>["query"],
): Promise<ResponseOf<typeof listProjectAssets>> {
  await findProjectTo(ctx, actor, id, "read_assets");
  const its = ctx.db
    .select({ id: projectAssets.assetId })
    .from(projectAssets)
    .where(eq(projectAssets.projectId, id));
  const chosen = and(
    inArray(assets.id, its),
    matching(query.search, assets.name),
  );
  const { rows, ...facts } = await pageOf(ctx.db, query, {
    select: selectAssets(ctx, actor, chosen).$dynamic(),
    sorts: { name: sql`lower(${assets.name})`, id: assets.id },
    unique: assets.id,
  });
  return { ...facts, asset: await presentAssets(ctx, actor, rows) };
}

export function addProjectAssets(
  ctx: Context,
  actor: Actor,
  id: string,
  assetIds: string[],
) {
  return ctx.db.transaction(async () => {
    const project = await findProjectTo(ctx, actor, id, "manage_assets");
    if ((await linkAssets(ctx, project, assetIds)) < new Set(assetIds).size) {
      throw invalid("assets", {
        en: "One of these assets is not in your inventory.",
        id: "Salah satu aset ini tidak ada di inventaris Anda.",
      });
    }
    await auditProject(ctx, actor, "scan.project_changed", project);
  });
}

export function removeProjectAssets(
  ctx: Context,
  actor: Actor,
  id: string,
  assetIds: string[],
) {
  return ctx.db.transaction(async () => {
    const project = await findProjectTo(ctx, actor, id, "manage_assets");
    const removed = await ctx.db
      .delete(projectAssets)
      .where(
        and(
          eq(projectAssets.projectId, id),
          inArray(projectAssets.assetId, assetIds),
        ),
      )
      .returning();
    if (removed.length)
      await auditProject(ctx, actor, "scan.project_changed", project);
  });
}

/** Links those that are in the company's inventory, and gives their number. */
export async function linkAssets(
  { db }: Context,
  { id: projectId, companyId }: ProjectRow,
  assetIds: string[],
): Promise<number> {
  const found = await db
    .select({ assetId: assets.id })
    .from(assets)
    .where(
      and(
        inArray(assets.id, assetIds),
        eq(assets.companyId, companyId),
        isNull(assets.removedAt),
      ),
    )
    .for("key share");
  if (found.length) {
    await db
      .insert(projectAssets)
      .values(found.map(({ assetId }) => ({ projectId, assetId })))
      .onConflictDoNothing();
  }
  return found.length;
}

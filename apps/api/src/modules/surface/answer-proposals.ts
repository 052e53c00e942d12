import type { SurfaceItem } from "@ronda/contract";
import { inArray } from "drizzle-orm";
import { can, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { forbidden, notFound } from "../../platform/errors";
import { auditAsset } from "../assets/change-asset";
import { columnsOf, ensureAssets } from "../assets/ensure-assets";
import { findProject, lockProject } from "../projects/project-records";
import { projectAssets } from "../projects/projects.table";
import { allowedSurfaceActions, selectSurface } from "./surface-records";
import { surfaceItems as items } from "./surface.table";

/** Returns how many were added. */
export function addAsAssets(
  ctx: Context,
  actor: Actor,
  projectId: string,
  ids: string[],
) {
  if (!can(actor, "program:manage")) throw forbidden();
  return ctx.db.transaction(async () => {
    const { project, proposals } = await lockChosen(
      ctx,
      actor,
      projectId,
      ids,
      "add",
    );
    const wanted = proposals.map(({ name, assetType }) => ({
      name,
      asset_type: assetType,
    }));
    for (const asset of await ensureAssets(ctx, project.companyId, wanted)) {
      const { assetId, isNew } = asset;
      await ctx.db
        .insert(projectAssets)
        .values({ projectId: project.id, assetId })
        .onConflictDoNothing();
      if (isNew)
        await auditAsset(ctx, actor, "asset.created", {
          ...columnsOf(asset),
          id: assetId,
        });
    }
    return proposals.length;
  });
}

/** Returns how many changed. */
export function setAside(
  ctx: Context,
  actor: Actor,
  projectId: string,
  ids: string[],
  action: "dismiss" | "restore",
) {
  return ctx.db.transaction(async () => {
    const { proposals } = await lockChosen(ctx, actor, projectId, ids, action);
    const allowed = proposals.map(({ id }) => id);
    await ctx.db
      .update(items)
      .set({ isDismissed: action === "dismiss" })
      .where(inArray(items.id, allowed));
    return allowed.length;
  });
}

/** Of the chosen, those whose state allows the action. */
async function lockChosen(
  ctx: Context,
  actor: Actor,
  projectId: string,
  ids: string[],
  action: SurfaceItem["allowed_actions"][number],
) {
  const project = await findProject(ctx, actor, projectId);
  await lockProject(ctx, project.id);
  const rows = await selectSurface(ctx, actor, project, inArray(items.id, ids));
  if (rows.length < new Set(ids).size) throw notFound();
  const proposals = rows
    .filter((row) => allowedSurfaceActions(actor, row).includes(action))
    .map(({ item }) => item);
  return { project, proposals };
}

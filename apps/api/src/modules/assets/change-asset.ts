import type { AssetInput } from "@ronda/contract";
import { ASSET_TYPE_LABELS, assetKey } from "@ronda/domain";
import { eq } from "drizzle-orm";
import { companyIdOf, type Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { AuditAction } from "../../platform/audit-actions";
import { describeChange } from "../../platform/audit-changes";
import type { Context } from "../../platform/context";
import { changedColumns } from "../../platform/database/changes";
import { single } from "../../platform/database/db";
import { conflict, invalid, taken } from "../../platform/errors";
import { findAsset, programsCovering } from "./asset-records";
import { assets } from "./assets.table";
import { columnsOf, ensureAssets, lockInventory } from "./ensure-assets";

/** Returns its id. */
export function addAsset(ctx: Context, actor: Actor, fields: AssetInput) {
  return ctx.db.transaction(async () => {
    const { assetId, isNew } = single(
      await ensureAssets(ctx, companyIdOf(actor), [fields]),
    );
    if (!isNew) throw taken("name", TEXTS.taken);
    await auditAsset(ctx, actor, "asset.created", {
      ...columnsOf(fields),
      id: assetId,
    });
    return assetId;
  });
}

export function changeAsset(
  ctx: Context,
  actor: Actor,
  id: string,
  fields: AssetInput,
) {
  return ctx.db.transaction(async () => {
    const inventory = await lockInventory(ctx, companyIdOf(actor));
    const { asset, wasListed } = await findAsset(ctx, actor, id);
    const columns = columnsOf(fields);
    const changed = changedColumns(asset, columns);
    if (changed.length === 0) return;

    if (changed.includes("name") || changed.includes("assetType")) {
      const field = changed.includes("name") ? "name" : "asset_type";
      if (wasListed) throw invalid(field, TEXTS.fixed);
      const other = inventory.get(assetKey(fields));
      if (other && other.id !== id) {
        throw taken("name", other.removedAt ? TEXTS.reserved : TEXTS.taken);
      }
    }
    await ctx.db.update(assets).set(columns).where(eq(assets.id, id));
    await auditAsset(ctx, actor, "asset.changed", { ...columns, id });
  });
}

export function deleteAsset(ctx: Context, actor: Actor, id: string) {
  return ctx.db.transaction(async () => {
    await lockInventory(ctx, companyIdOf(actor));
    const { asset, wasListed } = await findAsset(ctx, actor, id);
    const covering = await programsCovering(ctx, actor, [id]);
    if (covering.length > 0) throw conflict("asset_in_scope", TEXTS.inScope);

    const isIt = eq(assets.id, id);
    await (wasListed
      ? ctx.db.update(assets).set({ removedAt: ctx.now() }).where(isIt)
      : ctx.db.delete(assets).where(isIt));
    await auditAsset(ctx, actor, "asset.deleted", asset);
  });
}

/** The name is copied, since the row may not outlive the entry. */
export function auditAsset(
  ctx: Context,
  actor: Actor,
  action: AuditAction,
  asset: Pick<typeof assets.$inferSelect, "id" | "name" | "assetType">,
) {
  const changes = [
    describeChange(TEXTS.asset, asset.name),
    describeChange(TEXTS.type, ASSET_TYPE_LABELS[asset.assetType]),
  ];
  return audit(ctx, actor, {
    action,
    subjectId: asset.id,
    companyId: actor.companyId,
    details: { changes },
  });
}

const TEXTS = {
  asset: { en: "Asset", id: "Aset" },
  type: { en: "Type", id: "Jenis" },
  taken: {
    en: "The inventory already has an asset with this name and type.",
    id: "Aset dengan nama dan jenis ini sudah ada di inventaris.",
  },
  reserved: {
    en: "A deleted asset has this name and type. Add it as a new asset, and it returns with its findings.",
    id: "Nama dan jenis ini milik aset yang telah dihapus. Tambahkan sebagai aset baru, dan aset itu kembali beserta temuannya.",
  },
  fixed: {
    en: "A program has listed this asset, so its name and type are fixed.",
    id: "Aset ini sudah dicantumkan program, sehingga nama dan jenisnya tidak dapat diubah.",
  },
  inScope: {
    en: "A program has this asset in scope. Take it out there first.",
    id: "Aset ini masih ada dalam cakupan program. Keluarkan dari sana terlebih dahulu.",
  },
};

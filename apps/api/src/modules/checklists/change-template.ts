import { countItems, type ChecklistTemplateInput } from "@ronda/contract";
import { ASSET_TYPE_LABELS, type AssetType } from "@ronda/domain";
import { eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import { describeChange } from "../../platform/audit-changes";
import type { AuditDetails } from "../../platform/audit-details";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { takeTurn } from "../../platform/database/turns";
import { conflict, stale } from "../../platform/errors";
import {
  checklistDefaults as defaults,
  checklistTemplates as templates,
} from "./checklists.table";
import { findTemplate, nameFact } from "./templates.queries";

export function createTemplate(
  ctx: Context,
  actor: Actor,
  input: ChecklistTemplateInput,
): Promise<string> {
  return ctx.db.transaction(async () => {
    const { id } = single(
      await ctx.db
        .insert(templates)
        .values(columnsOf(ctx, input))
        .returning({ id: templates.id }),
    );
    await auditSave(ctx, actor, id, [nameFact(input.name)]);
    return id;
  });
}

export function updateTemplate(
  ctx: Context,
  actor: Actor,
  id: string,
  { revision, ...input }: ChecklistTemplateInput & { revision: number },
) {
  return ctx.db.transaction(async () => {
    const template = await lockTemplate(ctx, id);
    if (revision !== template.revision) throw stale();
    await ctx.db
      .update(templates)
      .set({ ...columnsOf(ctx, input), revision: revision + 1 })
      .where(eq(templates.id, id));
    await auditSave(ctx, actor, id, [nameFact(input.name)]);
  });
}

export function setDefault(
  ctx: Context,
  actor: Actor,
  id: string,
  assetType: AssetType,
) {
  return ctx.db.transaction(async () => {
    const { name } = await lockTemplate(ctx, id);
    await ctx.db
      .update(defaults)
      .set({ templateId: id })
      .where(eq(defaults.assetType, assetType));
    await auditSave(ctx, actor, id, [
      nameFact(name),
      describeChange(TEXTS.defaultFor, ASSET_TYPE_LABELS[assetType]),
    ]);
  });
}

export function deleteTemplate(ctx: Context, actor: Actor, id: string) {
  return ctx.db.transaction(async () => {
    const { name } = await lockTemplate(ctx, id);
    if (await ctx.db.$count(defaults, eq(defaults.templateId, id)))
      throw conflict("is_default", TEXTS.isDefault);
    await ctx.db.delete(templates).where(eq(templates.id, id));
    await audit(ctx, actor, {
      action: "checklist.deleted",
      subjectId: id,
      details: { changes: [nameFact(name)] },
    });
  });
}

async function lockTemplate(ctx: Context, id: string) {
  await takeTurn(ctx.db, `checklist template ${id}`);
  return findTemplate(ctx, id);
}

function columnsOf(ctx: Context, { name, groups }: ChecklistTemplateInput) {
  return { name, groups, itemCount: countItems(groups), updatedAt: ctx.now() };
}

function auditSave(
  ctx: Context,
  actor: Actor,
  subjectId: string,
  changes: AuditDetails["changes"],
) {
  return audit(ctx, actor, {
    action: "checklist.saved",
    subjectId,
    details: { changes },
  });
}

const TEXTS = {
  defaultFor: { en: "Default for", id: "Bawaan untuk" },
  isDefault: {
    en: "This checklist is a default. Choose another for its asset types first.",
    id: "Checklist ini dipakai sebagai bawaan. Pilih dulu checklist lain untuk jenis asetnya.",
  },
};

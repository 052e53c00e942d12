import type { ChecklistTemplate, ChecklistTemplateRow } from "@ronda/contract";
import { ASSET_TYPES, eitherLanguage, type Localized } from "@ronda/domain";
import { eq } from "drizzle-orm";
import { allowedOf, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { notFound } from "../../platform/errors";
import {
  checklistDefaults,
  checklistTemplates as templates,
  type TemplateRecord,
} from "./checklists.table";

export async function findTemplate(ctx: Context, id: string) {
  const [template] = await ctx.db
    .select()
    .from(templates)
    .where(eq(templates.id, id));
  if (!template) throw notFound();
  return template;
}

export async function templateList(ctx: Context, { language }: Actor) {
  const { id, name, itemCount, updatedAt } = templates;
  const rows = await ctx.db
    .select({ id, name, itemCount, updatedAt })
    .from(templates);
  const defaults = await ctx.db.select().from(checklistDefaults);
  const nameOf = (row: { name: Localized }) =>
    eitherLanguage(row.name, language);
  return rows
    .toSorted((a, b) => nameOf(a).localeCompare(nameOf(b), language))
    .map((row) => presentRow(row, defaults));
}

export async function templateInFull(
  ctx: Context,
  id: string,
): Promise<{ checklist: ChecklistTemplate }> {
  const template = await findTemplate(ctx, id);
  const row = presentRow(
    template,
    await ctx.db.select().from(checklistDefaults),
  );
  const { revision, groups } = template;
  return { checklist: { ...row, revision, groups } };
}

function presentRow(
  template: Omit<TemplateRecord, "groups" | "revision">,
  defaults: (typeof checklistDefaults.$inferSelect)[],
): ChecklistTemplateRow {
  const own = defaults
    .filter(({ templateId }) => templateId === template.id)
    .map(({ assetType }) => assetType);
  return {
    _id: template.id,
    name: template.name,
    item_count: template.itemCount,
    asset_types: ASSET_TYPES.filter((type) => own.includes(type)),
    updated_at: template.updatedAt.toISOString(),
    allowed_actions: allowedOf({ edit: true, delete: own.length === 0 }),
  };
}

/** For the audit log, whose entry may outlive the checklist. */
export const nameFact = (name: Localized) => ({
  label: { en: "Checklist", id: "Checklist" },
  value: { en: eitherLanguage(name, "en"), id: eitherLanguage(name, "id") },
});

import { eq } from "drizzle-orm";
import { randomUUID } from "node:crypto";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import { namedFact } from "../../platform/audit-details";
import type { Context } from "../../platform/context";
import { eraseFiles } from "../../platform/erase-files";
import { Refusal } from "../../platform/errors";
import { removeAfter } from "../../platform/storage";
import { holdTemplate } from "./report-templates.queries";
import {
  reportTemplates as templates,
  type TemplateRow,
} from "./report-templates.table";

export function addTemplate(
  ctx: Context,
  actor: Actor,
  title: string,
  bytes: Uint8Array,
) {
  return withFile(ctx, bytes, async (file) => {
    const row = { id: randomUUID(), title, ...file, updatedAt: ctx.now() };
    await ctx.db.insert(templates).values(row);
    await record(ctx, actor, "template.saved", row);
    return row;
  });
}

export function replaceTemplate(
  ctx: Context,
  actor: Actor,
  id: string,
  bytes: Uint8Array,
) {
  return withFile(ctx, bytes, async (file) => {
    const { before, after } = await change(ctx, actor, id, file);
    await eraseFiles(ctx, before.fileKey);
    return after;
  });
}

export function renameTemplate(
  ctx: Context,
  actor: Actor,
  id: string,
  title: string,
) {
  return ctx.db.transaction(
    async () => (await change(ctx, actor, id, { title })).after,
  );
}

export async function deleteTemplate(ctx: Context, actor: Actor, id: string) {
  await ctx.db.transaction(async () => {
    const row = await holdTemplate(ctx, id);
    await ctx.db.delete(templates).where(eq(templates.id, id));
    await record(ctx, actor, "template.deleted", row);
    await eraseFiles(ctx, row.fileKey);
  });
}

/** Checks and stores a file, and keeps it only if `save` commits. */
async function withFile<Saved>(
  ctx: Context,
  bytes: Uint8Array,
  save: (file: Pick<TemplateRow, "fileKey" | "fields">) => Promise<Saved>,
) {
  const { fields, problems: texts } = await ctx.printer.checkTemplate(bytes);
  if (texts[0]) {
    const problems = texts.map((text) => ({ field: "file", text }));
    throw new Refusal(422, "invalid", texts[0], { problems });
  }
  const fileKey = randomUUID();
  try {
    await ctx.storage.put(fileKey, [bytes]);
    return await ctx.db.transaction(() => save({ fileKey, fields }));
  } catch (error) {
    await removeAfter(error, ctx.storage, fileKey);
    throw error;
  }
}

async function change(
  ctx: Context,
  actor: Actor,
  id: string,
  changes: Partial<TemplateRow>,
) {
  const before = await holdTemplate(ctx, id);
  const after = { ...before, ...changes, updatedAt: ctx.now() };
  await ctx.db.update(templates).set(after).where(eq(templates.id, id));
  await record(ctx, actor, "template.saved", after);
  return { before, after };
}

function record(
  ctx: Context,
  actor: Actor,
  action: "template.saved" | "template.deleted",
  { id, title }: TemplateRow,
) {
  const changes = [namedFact({ en: "Title", id: "Judul" }, title)];
  return audit(ctx, actor, { action, subjectId: id, details: { changes } });
}

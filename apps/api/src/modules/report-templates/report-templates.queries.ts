import { DEFAULT_TEMPLATE } from "@ronda/contract";
import type { Language } from "@ronda/domain";
import { eq, sql } from "drizzle-orm";
import { buffer } from "node:stream/consumers";
import type { Context } from "../../platform/context";
import { notFound } from "../../platform/errors";
import {
  presentDefaultTemplate,
  presentTemplate,
} from "./report-templates.presenter";
import { reportTemplates as templates } from "./report-templates.table";

export async function listTemplates(ctx: Context, language: Language) {
  const rows = await ctx.db
    .select()
    .from(templates)
    .orderBy(sql`lower(${templates.title})`, templates.id);
  return [presentDefaultTemplate(language), ...rows.map(presentTemplate)];
}

/** Locked until the transaction ends, so that its file cannot go meanwhile. */
export async function holdTemplate(ctx: Context, id: string) {
  const [row] = await ctx.db
    .select()
    .from(templates)
    .where(eq(templates.id, id))
    .for("update");
  if (!row) throw notFound();
  return row;
}

export function storedTemplate(ctx: Context, id: string) {
  return ctx.db.transaction(async () => {
    const { title, fileKey } = await holdTemplate(ctx, id);
    return { title, bytes: await buffer(ctx.storage.get(fileKey)) };
  });
}

export async function templateFile(
  ctx: Context,
  id: string,
  language: Language,
) {
  if (id !== DEFAULT_TEMPLATE) return storedTemplate(ctx, id);
  const { title } = presentDefaultTemplate(language);
  return { title, bytes: await ctx.printer.defaultTemplate(language) };
}

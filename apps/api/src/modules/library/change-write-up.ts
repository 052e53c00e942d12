import type { WriteUpInput } from "@ronda/contract";
import { scoreCvss } from "@ronda/domain";
import { eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { notFound, stale } from "../../platform/errors";
import { writeUps } from "./library.table";

type Row = typeof writeUps.$inferSelect;

export function columnsOf(ctx: Context, input: WriteUpInput) {
  const { category, weakness, cvss_string, texts } = input;
  return {
    category,
    weakness,
    cvssString: cvss_string,
    cvssScore: scoreCvss(cvss_string),
    texts,
    englishTitle: texts.en.title,
    indonesianTitle: texts.id.title,
    updatedAt: ctx.now(),
  };
}

export function createWriteUp(ctx: Context, actor: Actor, input: WriteUpInput) {
  return ctx.db.transaction(async () => {
    const row = single(
      await ctx.db.insert(writeUps).values(columnsOf(ctx, input)).returning(),
    );
    await record(ctx, actor, "library.saved", row);
    return row.id;
  });
}

export function updateWriteUp(
  ctx: Context,
  actor: Actor,
  id: string,
  input: WriteUpInput & { revision?: number },
) {
  return ctx.db.transaction(async () => {
    const [present] = await ctx.db
      .select({ revision: writeUps.revision })
      .from(writeUps)
      .where(eq(writeUps.id, id))
      .for("update");
    if (!present) throw notFound();
    const { revision = present.revision } = input;
    if (revision !== present.revision) throw stale();

    const columns = { ...columnsOf(ctx, input), revision: revision + 1 };
    await ctx.db.update(writeUps).set(columns).where(eq(writeUps.id, id));
    await record(ctx, actor, "library.saved", { ...columns, id });
  });
}

export function deleteWriteUp(ctx: Context, actor: Actor, id: string) {
  return ctx.db.transaction(async () => {
    const [row] = await ctx.db
      .delete(writeUps)
      .where(eq(writeUps.id, id))
      .returning();
    if (!row) throw notFound();
    await record(ctx, actor, "library.deleted", row);
  });
}

function record(
  ctx: Context,
  actor: Actor,
  action: "library.saved" | "library.deleted",
  { id, texts }: Pick<Row, "id" | "texts">,
) {
  const label = { en: "Title", id: "Judul" };
  const value = { en: texts.en.title, id: texts.id.title };
  const details = { changes: [{ label, value }] };
  return audit(ctx, actor, { action, subjectId: id, details });
}

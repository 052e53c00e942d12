import type { FindingFields } from "@ronda/contract";
import { eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { conflict } from "../../platform/errors";
import { changeStatus } from "./change-status";
import { columnsFor, linkEvidence, programToReportTo } from "./finding-fields";
import { lockFinding } from "./finding-records";
import { findingFiles, findings } from "./findings.table";

export function updateDraft(
  ctx: Context,
  actor: Actor,
  id: string,
  fields: FindingFields,
): Promise<void> {
  return ctx.db.transaction(async () => {
    const { programId } = await lockDraft(ctx, actor, id);
    const { versionId } = await programToReportTo(
      ctx,
      actor,
      programId,
      fields.asset,
    );
    const columns = await columnsFor(ctx, actor, fields);
    await ctx.db
      .update(findings)
      .set({ ...columns, versionId, statusChangedAt: ctx.now() })
      .where(eq(findings.id, id));
    await ctx.db.delete(findingFiles).where(eq(findingFiles.findingId, id));
    await linkEvidence(ctx, id, [
      columns.content,
      columns.impact,
      columns.remediation,
    ]);

    if (fields.status === "submit") {
      await changeStatus(ctx, actor, id, { status: "submit" });
    }
  });
}

export function deleteDraft(
  ctx: Context,
  actor: Actor,
  id: string,
): Promise<void> {
  return ctx.db.transaction(async () => {
    await lockDraft(ctx, actor, id);
    await ctx.db.delete(findings).where(eq(findings.id, id));
  });
}

async function lockDraft(ctx: Context, actor: Actor, id: string) {
  const finding = await lockFinding(ctx, actor, id);
  if (finding.status === "draft") return finding;
  throw conflict("not_a_draft", {
    en: "This finding has been submitted. Add a comment instead.",
    id: "Temuan ini sudah dikirim. Silakan tambahkan komentar.",
  });
}

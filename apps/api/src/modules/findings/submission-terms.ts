import { missingToSubmit, REQUIRED } from "@ronda/contract";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { conflict, invalidFields } from "../../platform/errors";
import { programToReportTo } from "./finding-fields";
import { documentsOf, type FindingRecord } from "./finding-records";

/** Checks that a draft can be submitted now, and binds it to today's terms. */
export async function submissionTerms(
  ctx: Context,
  actor: Actor,
  draft: FindingRecord,
) {
  const program = await programToReportTo(
    ctx,
    actor,
    draft.programId,
    draft.assetId,
  );
  if (program.status !== "open") {
    throw conflict("program_not_open", {
      en: "This program is not taking reports now. You can still save a draft.",
      id: "Program ini sedang tidak menerima laporan. Anda tetap dapat menyimpan draf.",
    });
  }

  const { content } = await documentsOf(ctx, draft);
  const missing = missingToSubmit({ ...draft, asset: draft.assetId, content });
  if (missing.length) {
    throw invalidFields(missing.map((field) => ({ field, text: REQUIRED })));
  }
  return {
    versionId: program.versionId,
    submittedAt: ctx.now(),
    isShared: program.triageBy === "company",
  };
}

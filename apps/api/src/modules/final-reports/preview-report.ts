import type { InputOf, previewFinalReport } from "@ronda/contract";
import type { Language } from "@ronda/domain";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { findProgram, requireAction } from "../programs/program-records";
import { assembleReport } from "../reports/assemble-report";
import { auditExport } from "../reports/export-report";
import { loadPictures } from "../reports/report-pictures";
import { startingSummary } from "./starting-summary";

/** It bears no number, so that it cannot pass for a published version. */
export async function previewReport(
  ctx: Context,
  actor: Actor,
  programId: string,
  query: InputOf<typeof previewFinalReport>["query"],
) {
  const { rejected, language = actor.language } = query;
  const program = await findProgram(ctx, actor, programId);
  requireAction(actor, program, "publish_report");
  const choice = { language, rejected };
  const report = await assembleReport(ctx, actor, program, choice);
  const pictures = await loadPictures(ctx, report);
  const pdf = await ctx.printer.reportPdf(report, pictures);
  await auditExport(ctx, actor, program);
  return Buffer.from(pdf);
}

export async function previewSummary(
  ctx: Context,
  actor: Actor,
  programId: string,
  language: Language = actor.language,
) {
  const program = await findProgram(ctx, actor, programId);
  requireAction(actor, program, "publish_report");
  const choice = { language, rejected: "omit" } as const;
  return startingSummary(await assembleReport(ctx, actor, program, choice));
}

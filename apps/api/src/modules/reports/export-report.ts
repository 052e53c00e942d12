import type { InputOf, pentestReport } from "@ronda/contract";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import {
  findProgram,
  requireAction,
  type ProgramRecord,
} from "../programs/program-records";
import { assembleReport } from "./assemble-report";
import { signedPictures } from "./report-pictures";

export async function exportReport(
  ctx: Context,
  actor: Actor,
  { params, query }: InputOf<typeof pentestReport>,
) {
  const program = await findProgram(ctx, actor, params.id);
  requireAction(actor, program, "export_report");
  const report = await assembleReport(ctx, actor, program, {
    ...query,
    language: query.language ?? actor.language,
  });
  await auditExport(ctx, actor, program);
  return { report, ...(await signedPictures(ctx, report)) };
}

export function auditExport(
  ctx: Context,
  actor: Actor,
  { id, companyId }: ProgramRecord,
) {
  return audit(ctx, actor, {
    action: "program.report_exported",
    subjectId: id,
    companyId,
  });
}

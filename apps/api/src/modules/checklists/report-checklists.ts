import type { ReportChecklist } from "@ronda/contract";
import type { Language } from "@ronda/domain";
import type { Context } from "../../platform/context";
import type { ProgramRecord } from "../programs/program-records";

export async function reportChecklists(
  ctx: Context,
  program: ProgramRecord,
  language: Language,
): Promise<ReportChecklist[]> {
  void [ctx, program, language];
  return [];
}

import { usesCredit, type ProgramStepName } from "@ronda/domain";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { startChecklists } from "../checklists/start-checklists";
import { drawCredit, requireCredit } from "../credit/change-credit";
import type { ProgramRecord } from "../programs/program-records";
import { requireReadyToStart } from "./engagement-terms";
import { withdrawQuote } from "./quoting";

/** What a change of status means for an engagement's price and its work. */
export async function prepareStep(
  ctx: Context,
  actor: Actor,
  program: ProgramRecord,
  step: ProgramStepName,
): Promise<void> {
  const days = program.durationInDays ?? 0;
  if (step === "request_review") {
    await requireReadyToStart(ctx, program);
    if (usesCredit(program.type))
      await requireCredit(ctx, program.companyId, days);
  }
  if (step === "approve") {
    await drawCredit(ctx, actor, program, days);
    await startChecklists(ctx, program.id);
  }
  if (step === "cancel_review" || step === "send_back")
    await withdrawQuote(ctx, program.id);
}

import type { changeProgramStatus as endpoint, InputOf } from "@ronda/contract";
import {
  isAssessment,
  PROGRAM_STATUS_LABELS as LABELS,
  PROGRAM_STEP_NAMES,
  PROGRAM_STEPS,
  type HoldCause,
  type ProgramStatus,
  type ProgramStepName,
} from "@ronda/domain";
import { eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { conflict, forbidden, invalid, stale } from "../../platform/errors";
import { prepareStep } from "../engagements/prepare-step";
import { owedBy } from "../ledger/ledger.queries";
import { requireNothingOwed } from "../ledger/refusals";
import { publishProgramStatus } from "../webhooks/publish-changes";
import { announceStep } from "./announce-program";
import { lockProgram, type ProgramRecord } from "./program-records";
import { allowedSteps } from "./programs.policy";
import { programs } from "./programs.table";
import { readTerms, requireSound } from "./terms";

export function changeProgramStatus(
  ctx: Context,
  actor: Actor,
  id: string,
  { status, reason, revision }: InputOf<typeof endpoint>["body"],
): Promise<void> {
  return ctx.db.transaction(async () => {
    const program = await lockProgram(ctx, actor, id);
    if (revision !== undefined && revision !== program.revision) throw stale();
    const step = stepTo(actor, program, status);
    const side = actor.companyId ? "company" : "staff";
    if (PROGRAM_STEPS[step].needsReason && side === "staff" && !reason) {
      throw invalid("reason", {
        en: "Tell the company why.",
        id: "Jelaskan alasannya kepada perusahaan.",
      });
    }
    if (step === "resume") requireNothingOwed(await owedBy(ctx, id));
    if (isAssessment(program.type))
      await prepareStep(ctx, actor, program, step);
    if (step === "request_review") {
      const terms = await readTerms(ctx, program.versionId);
      requireSound(program.type, terms, { isDraft: false });
    }

    await ctx.db
      .update(programs)
      .set({
        status,
        statusReason: (PROGRAM_STEPS[step].needsReason && reason) || null,
        holdCause: causeAfter(program, status, side),
        openedAt: step === "approve" ? ctx.now() : undefined,
        revision: program.revision + 1,
      })
      .where(eq(programs.id, id));
    await audit(ctx, actor, {
      action: "program.status_changed",
      subjectId: id,
      companyId: program.companyId,
      details: { from: program.status, to: status, reason },
    });
    await publishProgramStatus(ctx, program);
    await announceStep(ctx, actor, program, step);
  });
}

function stepTo(
  actor: Actor,
  program: ProgramRecord,
  status: ProgramStatus,
): ProgramStepName {
  const ways = PROGRAM_STEP_NAMES.filter((name) => {
    const { from, to } = PROGRAM_STEPS[name];
    return to === status && from.includes(program.status);
  });
  if (!ways.length) {
    const [from, to] = [LABELS[program.status], LABELS[status]];
    throw conflict("wrong_status", {
      en: `A program cannot go from "${from.en}" to "${to.en}".`,
      id: `Program tidak dapat berpindah dari "${from.id}" ke "${to.id}".`,
    });
  }
  const step = allowedSteps(actor, program).find((name) => ways.includes(name));
  if (!step) throw forbidden();
  return step;
}

function causeAfter(
  { holdCause }: ProgramRecord,
  status: ProgramStatus,
  side: HoldCause,
) {
  if (status !== "hold" && status !== "close") return null;
  return holdCause === "staff" ? holdCause : side;
}

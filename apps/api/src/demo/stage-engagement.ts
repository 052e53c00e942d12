import { EngagementFields } from "@ronda/contract";
import { isPublished, usesCredit, type AssessmentType } from "@ronda/domain";
import { grantCredit } from "../modules/credit/change-credit";
import { assignGuardian } from "../modules/engagements/assign-guardian";
import { completeEngagement } from "../modules/engagements/complete-engagement";
import { draftEngagement } from "../modules/engagements/draft-engagement";
import { quoteOf } from "../modules/engagements/engagement-records";
import {
  acceptQuote,
  sendQuote,
  totalOf,
} from "../modules/engagements/quoting";
import { answerInvitation } from "../modules/members/answer-invitation";
import { changeProgramStatus } from "../modules/programs/change-program-status";
import { findProgram } from "../modules/programs/program-records";
import { companyIdOf } from "../platform/actor";
import type { Context } from "../platform/context";
import { addSeconds, DAY, jakartaDayOf } from "../platform/time";
import type { DemoProgram } from "./demo-program";
import type { Stage } from "./stage";
import { buyerOf, payInvoice } from "./stage-billing";
import { termsOf, type ProgramHandle } from "./stage-program";

type DemoEngagement = DemoProgram & { type: AssessmentType };

const HOURS_A_DAY = 8;
const FEE_A_DAY = 600_000;
const SPARE_CREDIT = 15;
const DAYS_TO_START = 14;

const METHODOLOGIES: Partial<Record<AssessmentType, string>> = {
  pva: "Authenticated scanning, verified by hand",
  profile: "Passive open-source research",
};

const dayAhead = (ctx: Context, days: number) =>
  jakartaDayOf(addSeconds(ctx.now(), days * DAY));

/** Returns a handle that is filled in once the engagement's first day is played. */
export function stageEngagement(
  stage: Stage,
  plan: DemoEngagement,
): ProgramHandle {
  const { since, until = 0, status, price, members = [], invited = [] } = plan;
  const handle = { id: "", companyId: "" };
  const days = Math.round(((since - until) * 5) / 7);
  const fee = days * FEE_A_DAY;

  stage.at(since, async (ctx) => {
    Object.assign(handle, await draft(ctx, stage, plan, days));
    if (status !== "draft") await agree(ctx, stage, plan, handle.id);
    for (const name of [...members, ...invited]) {
      const guardian = stage.actor(name);
      await assignGuardian(ctx, stage.actor("admin"), handle.id, {
        guardian: guardian.id,
        fee,
      });
      if (members.includes(name))
        await answerInvitation(ctx, guardian, handle.id, "accepted");
    }
  });
  if (price && isPublished(status)) {
    stage.at(since - 6, async (ctx) =>
      payInvoice(
        ctx,
        stage,
        (await quoteOf(ctx, handle.id))?.invoiceId ?? "",
        price,
      ),
    );
  }
  if (status === "close") {
    stage.at(until, (ctx) =>
      completeEngagement(
        ctx,
        stage.actor("superadmin"),
        handle.id,
        fee * members.length,
      ),
    );
  }
  return handle;
}

async function draft(
  ctx: Context,
  stage: Stage,
  plan: DemoEngagement,
  days: number,
) {
  const { type, status, since, until = 0 } = plan;
  const owner = stage.actor(plan.owner);
  const companyId = companyIdOf(owner);
  if (usesCredit(type)) {
    await grantCredit(ctx, stage.actor("admin"), companyId, {
      days: days + SPARE_CREDIT,
      note: "Yearly contract",
    });
  }
  const start = isPublished(status) ? 0 : DAYS_TO_START;
  const fields = EngagementFields.parse({
    ...termsOf(plan),
    methodology: METHODOLOGIES[type] ?? "Grey box, OWASP WSTG 4.2",
    start_date: dayAhead(ctx, start),
    end_date: dayAhead(ctx, start + since - until),
    duration_in_days: days,
    duration_in_hours: days * HOURS_A_DAY,
  });
  return {
    companyId,
    id: await draftEngagement(ctx, owner, { ...fields, type }),
  };
}

/** As far as the plan's status goes. */
async function agree(
  ctx: Context,
  stage: Stage,
  plan: DemoEngagement,
  id: string,
) {
  const [owner, admin] = [stage.actor(plan.owner), stage.actor("admin")];
  const revision = async () => (await findProgram(ctx, admin, id)).revision;
  await changeProgramStatus(ctx, owner, id, { status: "pending" });
  if (plan.price) {
    await sendQuote(ctx, admin, id, {
      amount: plan.price,
      valid_until: dayAhead(ctx, 30),
      note: "It includes the report, one retest of each finding, and a certificate.",
      revision: await revision(),
    });
  }
  if (!isPublished(plan.status)) return;
  const quote = await quoteOf(ctx, id);
  if (quote)
    await acceptQuote(ctx, owner, id, {
      ...buyerOf(plan.owner),
      total: totalOf(quote),
      revision: await revision(),
    });
  else await changeProgramStatus(ctx, admin, id, { status: "open" });
}

import { isAssessment, PUBLISHED_STATUSES } from "@ronda/domain";
import { fundProgram } from "../modules/ledger/fund-program";
import { answerInvitation } from "../modules/programs/answer-invitation";
import { createProgram } from "../modules/programs/create-program";
import { inviteGuardian } from "../modules/programs/invite-guardian";
import {
  publishVersion,
  type Terms,
} from "../modules/programs/publish-version";
import { setProgramStatus } from "../modules/programs/set-program-status";
import { addSeconds, DAY } from "../platform/time";
import { policyOf, SCOPE_NOTES } from "./documents";
import { COMPANIES } from "./people";
import type { DemoProgram } from "./programs";
import type { Stage } from "./stage";

const INVITED_DAYS_AGO = 1.4;
const HOURS_A_DAY = 8;

/** Returns a handle whose id is set once the program's first day is played. */
export function stageProgram(stage: Stage, plan: DemoProgram): { id: string } {
  const { owner, status, since, until, raise } = plan;
  const isPublished = PUBLISHED_STATUSES.some((known) => known === status);
  const terms = termsOf(plan);
  const handle = { id: "" };

  stage.at(since, async (ctx) => {
    const actor = stage.actor(owner);
    const settings = {
      companyId: actor.companyId ?? "",
      type: plan.type,
      status: isPublished ? "open" : status,
      isPrivate: !!plan.members,
      triageBy: plan.triageBy ?? "staff",
      ...(isAssessment(plan.type) && scheduleOf(plan, ctx.now())),
    } as const;
    const program = await createProgram(ctx, actor, settings, terms);
    handle.id = program.id;

    if (plan.budget) {
      await fundProgram(ctx, stage.actor("finance"), program, plan.budget);
    }
    for (const member of (plan.members ?? []).map((name) =>
      stage.actor(name),
    )) {
      await inviteGuardian(ctx, actor, program.id, member.id);
      await answerInvitation(ctx, member, program.id, "accepted");
    }
  });

  for (const guardian of plan.invited ?? []) {
    stage.at(INVITED_DAYS_AGO, (ctx) =>
      inviteGuardian(
        ctx,
        stage.actor(owner),
        handle.id,
        stage.actor(guardian).id,
      ),
    );
  }
  if (raise) {
    const raised = { ...terms, basePrice: raise.basePrice };
    stage.at(raise.since, (ctx) =>
      publishVersion(ctx, stage.actor(owner), handle.id, raised),
    );
  }
  if (until && until > 0) {
    stage.at(until, (ctx) =>
      setProgramStatus(ctx, stage.actor(owner), handle.id, status),
    );
  }
  return handle;
}

function termsOf(plan: DemoProgram): Terms {
  const company = COMPANIES.find(({ handle }) => handle === plan.owner);
  return {
    name: plan.name,
    about: plan.about,
    methodology: isAssessment(plan.type)
      ? "Grey box, OWASP WSTG 4.2"
      : "Black box",
    basePrice: plan.basePrice ?? 0,
    policy: policyOf(plan, company?.name ?? ""),
    scopeNotes: SCOPE_NOTES,
    scopes: plan.scopes,
  };
}

function scheduleOf({ since, until = 0 }: DemoProgram, startedAt: Date) {
  const workingDays = Math.round(((since - until) * 5) / 7);
  return {
    startedAt,
    expiredAt: addSeconds(startedAt, (since - until) * DAY),
    durationInDays: workingDays,
    durationInHours: workingDays * HOURS_A_DAY,
  };
}

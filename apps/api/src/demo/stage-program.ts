import { TermsFields } from "@ronda/contract";
import { isPublished } from "@ronda/domain";
import {
  acceptConfidentiality,
  answerInvitation,
} from "../modules/members/answer-invitation";
import { sendInvitations } from "../modules/members/invite-guardians";
import { changeProgramStatus } from "../modules/programs/change-program-status";
import { createProgram } from "../modules/programs/create-program";
import { editProgram } from "../modules/programs/edit-program";
import type { Context } from "../platform/context";
import type { DemoProgram } from "./demo-program";
import { policyOf, SCOPE_NOTES } from "./documents";
import { COMPANIES } from "./people";
import type { Stage } from "./stage";
import { topUp } from "./stage-billing";

const INVITED_DAYS_AGO = 1.4;

export interface ProgramHandle {
  id: string;
  companyId: string;
}

/** Returns a handle that is filled in once the program's first day is played. */
export function stageProgram(stage: Stage, plan: DemoProgram): ProgramHandle {
  const handle = { id: "", companyId: "" };
  const owner = () => stage.actor(plan.owner);
  let terms = termsOf(plan);

  const first = terms;
  stage.at(plan.since, async (ctx) => {
    Object.assign(handle, await open(ctx, stage, plan, first));
    if (plan.budget)
      await topUp(ctx, stage, plan.owner, plan.budget, handle.id);
    for (const member of (plan.members ?? []).map((name) =>
      stage.actor(name),
    )) {
      await sendInvitations(ctx, owner(), handle, [member.id]);
      await acceptConfidentiality(ctx, member, handle.id, 1);
      await answerInvitation(ctx, member, handle.id, "accepted");
    }
  });

  stage.at(INVITED_DAYS_AGO, (ctx) =>
    sendInvitations(
      ctx,
      owner(),
      handle,
      (plan.invited ?? []).map((name) => stage.actor(name).id),
    ),
  );
  for (const { since, note, terms: changes } of plan.edits ?? []) {
    const edited = (terms = { ...terms, ...changes });
    stage.at(since, (ctx) =>
      editProgram(ctx, owner(), handle.id, { ...edited, note }),
    );
  }
  stageStatus(stage, plan, handle);
  return handle;
}

function open(
  ctx: Context,
  stage: Stage,
  plan: DemoProgram,
  terms: ReturnType<typeof termsOf>,
) {
  const actor = stage.actor(plan.owner);
  const settings = {
    companyId: actor.companyId ?? "",
    type: plan.type,
    status: isPublished(plan.status) ? "open" : "draft",
  } as const;
  return createProgram(ctx, actor, settings, {
    ...terms,
    methodology: "Black box",
  });
}

function stageStatus(stage: Stage, plan: DemoProgram, handle: ProgramHandle) {
  const { owner, status, since, until = 0, sentBack: reason } = plan;
  const step = (
    daysAgo: number,
    by: string,
    to: Parameters<typeof changeProgramStatus>[3],
  ) =>
    stage.at(daysAgo, (ctx) =>
      changeProgramStatus(ctx, stage.actor(by), handle.id, to),
    );

  if (status === "pending" || reason)
    step(since - 0.5, owner, { status: "pending" });
  if (reason) step(since - 1.5, "admin", { status: "draft", reason });
  // A hold comes by itself, when the budget is short.
  if (until > 0 && status !== "hold") step(until, owner, { status });
}

export function termsOf(plan: DemoProgram) {
  const company = COMPANIES.find(({ handle }) => handle === plan.owner);
  return TermsFields.parse({
    name: plan.name,
    about: plan.about,
    base_price: plan.basePrice,
    policy: policyOf(plan, company?.name ?? ""),
    scope: SCOPE_NOTES,
    scopes: plan.scopes,
    is_private: !!plan.members,
    triage_by: plan.triageBy,
    ...plan.terms,
  });
}

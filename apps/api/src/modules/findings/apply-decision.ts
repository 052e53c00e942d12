import {
  isAccepted,
  pointHundredthsFor,
  sum,
  targetOf,
  TRANSITIONS,
  type Resolution,
  type TransitionName,
} from "@ronda/domain";
import { eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { settleFinding, type Award } from "../ledger/settle-finding";
import { announceChange } from "./announce";
import { participantsOf, type FindingRecord } from "./finding-records";
import { findingEvents, findings, type Change } from "./findings.table";
import type { Decision } from "./read-decision";
import { submissionTerms } from "./submission-terms";
import { rewardOf } from "./worth";

const RESOLUTIONS: Partial<Record<TransitionName, Resolution>> = {
  confirm_fixed: "fixed",
  accept_risk: "accepted_risk",
};

/** Where staff triage, these are when the company first hears of a finding. */
const SHARING: TransitionName[] = ["validate", "reject"];

/** The change, its money, timeline entry, audit entry and notifications. */
export async function applyDecision(
  ctx: Context,
  actor: Actor,
  before: FindingRecord,
  decision: Decision,
): Promise<void> {
  const { action } = decision;
  const columns = {
    ...columnsAfter(before, decision, ctx.now()),
    ...(action === "submit" && (await submissionTerms(ctx, actor, before))),
  };
  await ctx.db.update(findings).set(columns).where(eq(findings.id, before.id));

  const after = { ...before, ...columns };
  const awards = TRANSITIONS[action].movesMoney
    ? await settle(ctx, actor, after)
    : [];

  const change = describe(before, after, decision, awards);
  await ctx.db.insert(findingEvents).values({
    findingId: after.id,
    authorId: actor.id,
    change,
    createdAt: ctx.now(),
  });
  await audit(ctx, actor, {
    action: `finding.${action}`,
    subjectId: after.id,
    companyId: after.isShared ? after.companyId : null,
    details: { from: change.from, to: change.to, granted: change.granted },
  });
  await announceChange(ctx, actor, after, action, awards);
}

function columnsAfter(before: FindingRecord, decision: Decision, now: Date) {
  const { action, scored, rejectReason } = decision;
  const status = targetOf(action, before.status);
  const rescored = { ...scored, revision: before.revision + 1 };
  if (status === before.status) return rescored;
  return {
    ...rescored,
    status,
    rejectReason,
    resolution: RESOLUTIONS[action] ?? null,
    needsInfo: false,
    isAppealed: false,
    isShared: before.isShared || SHARING.includes(action),
    statusChangedAt: now,
  };
}

async function settle(ctx: Context, actor: Actor, finding: FindingRecord) {
  const earns = isAccepted(finding.status);
  const participants = await participantsOf(ctx, finding);
  return settleFinding(ctx, actor, {
    findingId: finding.id,
    programId: finding.programId,
    participants: participants.map(({ _id, share }) => ({
      userId: _id,
      share,
    })),
    reward: earns ? rewardOf(finding) : 0,
    hundredths: earns ? pointHundredthsFor(finding.cvssScore) : 0,
  });
}

function describe(
  before: FindingRecord,
  after: FindingRecord,
  { action, rejectReason, note, scored }: Decision,
  awards: Award[],
): Change {
  const scoreOf = ({ cvssString, cvssScore }: FindingRecord) => ({
    cvss_string: cvssString,
    cvss_score: cvssScore,
  });
  const reward = sum(awards.map((award) => award.reward));
  const points = sum(awards.map((award) => award.hundredths)) / 100;
  return {
    action,
    from: before.status,
    to: after.status,
    reject_reason: rejectReason,
    note,
    rescored: scored && { from: scoreOf(before), to: scoreOf(after) },
    granted: reward || points ? { reward, points } : null,
  };
}

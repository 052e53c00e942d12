import {
  isAccepted,
  pointHundredthsFor,
  sum,
  targetOf,
  TRANSITIONS,
  type Resolution,
  type TransitionName,
} from "@ronda/domain";
import type { Actor, Viewer } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { closeAppealAfter } from "../appeals/appeal";
import { syncClocks } from "../clocks/sync-clocks";
import { askForFunds, settleArrears } from "../funds/settle-arrears";
import { settleFinding, type Award } from "../ledger/settle-finding";
import { issueReceipt } from "../receipts/issue-receipt";
import { lapseOffers } from "../shares/answer-share";
import { publishFinding } from "../webhooks/publish-changes";
import { announceChange } from "./announce";
import {
  findUnchecked,
  participantsOf,
  updateFinding,
  type FindingRecord,
} from "./finding-records";
import type { Change } from "./findings.table";
import type { Decision } from "./read-decision";
import { submissionTerms } from "./submission-terms";
import { addEvent, auditFinding } from "./timeline";
import { rewardOf } from "./worth";

const RESOLUTIONS: Partial<Record<TransitionName, Resolution>> = {
  confirm_fixed: "fixed",
  accept_risk: "accepted_risk",
};

/** Where staff triage, these are when the company first hears of a finding. */
const SHARING: TransitionName[] = ["validate", "reject"];

/** The change, its money, and all that follows from them. */
export async function applyDecision(
  ctx: Context,
  actor: Actor,
  before: FindingRecord,
  decision: Decision,
): Promise<void> {
  const { action } = decision;
  await updateFinding(ctx, before.id, {
    ...columnsAfter(before, decision, ctx.now()),
    ...(action === "submit" &&
      (await submissionTerms(ctx, actor, before, decision.versionRead))),
  });

  // Read again: submitting may have bound it to newer terms.
  const after = await findUnchecked(ctx, before.id);
  const { movesMoney } = TRANSITIONS[action];
  const awards = movesMoney ? await settle(ctx, actor, after) : [];
  await recordChange(
    ctx,
    actor,
    after,
    describe(before, after, decision, awards),
    awards,
  );
  await publishFinding(ctx, before, after);
  if (movesMoney && after.programType === "bbp")
    await settleArrears(ctx, actor, after.programId);
  if (awards.some(({ isOwed }) => isOwed)) await askForFunds(ctx, after);
}

/** The timeline entry, receipt, clocks, audit entry and notifications. */
export async function recordChange(
  ctx: Context,
  actor: Viewer,
  finding: FindingRecord,
  change: Change,
  awards: Award[] = [],
): Promise<void> {
  const { action, from, to, granted } = change;
  await addEvent(ctx, actor, finding, { change });
  if (action === "submit") await issueReceipt(ctx, finding, 1);
  if (action === "accept" || to === "reject") await lapseOffers(ctx, finding);
  await closeAppealAfter(ctx, finding, change);
  await syncClocks(ctx, finding);
  await auditFinding(ctx, actor, finding, `finding.${action}`, {
    from,
    to,
    granted,
  });
  await announceChange(ctx, actor, finding, action, awards);
}

function columnsAfter(before: FindingRecord, decision: Decision, now: Date) {
  const { action, scored, rejectReason, duplicateOfId } = decision;
  const status = targetOf(action, before.status);
  const rescored = { ...scored, revision: before.revision + 1 };
  if (status === before.status) return rescored;
  return {
    ...rescored,
    status,
    rejectReason,
    duplicateOfId,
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

import type { FindingAction } from "@ronda/contract";
import {
  isAccepted,
  isAdmin,
  isOpen,
  isPentest,
  RETEST_DAYS,
  STATUS_TURNS,
  TRANSITIONS,
  transitionsFrom,
  UNDECIDED_STATUSES,
  type AppealSubject,
  type Party,
  type TransitionName,
} from "@ronda/domain";
import {
  allowedOf,
  can,
  isInsider,
  isInPerson,
  type Actor,
} from "../../platform/actor";
import type { Context } from "../../platform/context";
import { forbidden } from "../../platform/errors";
import { addSeconds, DAY } from "../../platform/time";
import { movesFunds } from "../programs/programs.policy";
import type { FindingRecord } from "./finding-records";
import { decidesOnFindings } from "./findings.policy";

function partiesOf(actor: Actor, finding: FindingRecord, now: Date): Party[] {
  const admin = isAdmin(actor.role);
  const company = actor.companyId === finding.companyId;
  const isUnanswered =
    !finding.hasReporter ||
    now >= addSeconds(finding.statusChangedAt, RETEST_DAYS * DAY);
  return allowedOf<Party>({
    admin,
    company,
    reporter: actor.id === finding.reporterId,
    triager: admin || (company && finding.triageBy === "company"),
    stand_in: company && isUnanswered,
  });
}

export function allowedTransitions(
  actor: Actor,
  finding: FindingRecord,
  now: Date,
): TransitionName[] {
  // What a reporter took back stays theirs, until they ask for it to go on.
  if (finding.rejectReason === "withdrawn" && !finding.isAppealed) return [];
  const parties = partiesOf(actor, finding, now);
  return transitionsFrom(finding.status).filter((name) => {
    const { by, permission, movesMoney } = TRANSITIONS[name];
    return (
      by.some((party) => parties.includes(party)) &&
      can(actor, permission) &&
      !(movesMoney && actor.impersonatorId) &&
      // Else a reporter could shed accepted shares by submitting it again.
      !(name === "withdraw" && finding.hasCollaborators)
    );
  });
}

/** For a finding that the actor can see. Commands and answers both use it. */
export function allowedFindingActions(
  actor: Actor,
  finding: FindingRecord,
  now: Date,
): FindingAction[] {
  const { status, appealState, isOffered } = finding;
  const isDraft = status === "draft";
  const submits = actor.role === "guardian" && can(actor, "finding:submit");
  const reports = submits && actor.id === finding.reporterId;
  const shares = submits && isInPerson(actor);
  const comments = !isDraft && !isOffered && can(actor, "finding:comment");
  const reviews = comments && isInsider(actor);
  const isUndecided = UNDECIDED_STATUSES.some((one) => one === status);
  const canBeAsked = finding.hasReporter || !finding.reporterId;
  const transitions = allowedTransitions(actor, finding, now);
  const rejects = transitions.some(
    (name) => TRANSITIONS[name].reason === "verdict",
  );
  return [
    ...transitions,
    ...allowedOf({
      edit: isDraft && reports,
      delete: isDraft && reports,
      comment: comments,
      internal_note: reviews,
      request_info: reviews && isOpen(status) && canBeAsked,
      assign:
        decidesOnFindings(actor) && (isOpen(status) || appealState === "open"),
      find_duplicates: rejects && isUndecided,
      revise: reports && STATUS_TURNS[status] === "triager",
      appeal: reports && !appealState && !!appealSubjectOf(finding),
      deny_appeal:
        isAdmin(actor.role) &&
        can(actor, "finding:triage") &&
        appealState === "open",
      offer_shares: shares && reports && isUndecided,
      answer_share: shares && isOffered,
      leave: shares && !reports && !isOffered && isUndecided,
      give_bonus:
        movesFunds(actor) &&
        isAccepted(status) &&
        finding.programType === "bbp" &&
        finding.hasReporter,
      export: isInsider(actor) && isInReport(finding),
    }),
  ];
}

/** What `reportedIn` selects. */
function isInReport({ programType, isShared, status }: FindingRecord) {
  return (
    isPentest(programType) &&
    isShared &&
    status !== "submit" &&
    status !== "review"
  );
}

export function appealSubjectOf({
  status,
  rejectReason,
}: FindingRecord): AppealSubject | null {
  if (isAccepted(status)) return "score";
  return rejectReason && rejectReason !== "withdrawn" ? "rejection" : null;
}

export function requireFindingAction(
  ctx: Context,
  actor: Actor,
  finding: FindingRecord,
  action: FindingAction,
): void {
  if (!allowedFindingActions(actor, finding, ctx.now()).includes(action))
    throw forbidden();
}

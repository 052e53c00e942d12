import type { FindingAction } from "@ronda/contract";
import {
  isAdmin,
  isOpen,
  RETEST_DAYS,
  TRANSITIONS,
  transitionsFrom,
  type Party,
  type TransitionName,
} from "@ronda/domain";
import { allowedOf, can, type Actor } from "../../platform/actor";
import { addSeconds, DAY } from "../../platform/time";
import type { FindingRecord } from "./finding-records";
import { seesInternalNotes } from "./findings.policy";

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
      !(movesMoney && actor.impersonatorId)
    );
  });
}

/** For a finding that the actor can see. Commands and answers both use it. */
export function allowedFindingActions(
  actor: Actor,
  finding: FindingRecord,
  now: Date,
): FindingAction[] {
  const isDraft = finding.status === "draft";
  const edits = isDraft && can(actor, "finding:submit");
  const comments = !isDraft && can(actor, "finding:comment");
  const reviews = comments && seesInternalNotes(actor);
  return [
    ...allowedTransitions(actor, finding, now),
    ...allowedOf({
      edit: edits,
      delete: edits,
      comment: comments,
      internal_note: reviews,
      request_info: reviews && isOpen(finding.status) && finding.hasReporter,
    }),
  ];
}

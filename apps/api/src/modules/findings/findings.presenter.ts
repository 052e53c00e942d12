import type { FindingRow } from "@ronda/contract";
import {
  pointsFor,
  STATUS_TURNS,
  sum,
  weaknessLabel,
  type Language,
} from "@ronda/domain";
import type { Actor } from "../../platform/actor";
import { nextClock, type ClockRow } from "../clocks/clocks.presenter";
import type { Grant } from "../ledger/ledger.queries";
import { presentScope } from "../programs/programs.presenter";
import { allowedFindingActions } from "./allowed-actions";
import type { FindingRecord } from "./finding-records";
import { rewardOf } from "./worth";

/** Of any number of findings, so that a list reads them once. */
export interface FindingFacts {
  grants: Grant[];
  clocks: ClockRow[];
  now: Date;
}

/** What every reader of a finding is shown alike. */
export function presentHeading(finding: FindingRecord, language: Language) {
  const { weakness } = finding;
  return {
    reference: finding.reference,
    title: finding.title,
    status: finding.status,
    resolution: finding.resolution,
    reject_reason: finding.rejectReason,
    needs_info: finding.needsInfo,
    program: {
      _id: finding.programId,
      name: finding.programName,
      company_name: finding.companyName,
      type: finding.programType,
      triage_by: finding.triageBy,
      version: finding.versionNumber,
      base_price: finding.basePrice,
    },
    asset: finding.scope && presentScope(finding.scope),
    weakness: weakness
      ? { _id: weakness, label: weaknessLabel(weakness, language) }
      : null,
    cvss_string: finding.cvssString,
    cvss_score: finding.cvssScore,
    severity: finding.severity,
    submitted_at: finding.submittedAt?.toISOString() ?? null,
  };
}

export function presentFindingRow(
  actor: Actor,
  finding: FindingRecord,
  facts: FindingFacts,
): FindingRow {
  const { now } = facts;
  const isIts = (row: { findingId: string | null }) =>
    row.findingId === finding.id;
  const grants = facts.grants.filter(isIts);
  return {
    _id: finding.id,
    waiting_on: turnOf(finding),
    revision: finding.revision,
    reward: sum(grants.map(({ reward }) => reward)),
    reward_owed: sum(grants.map(({ owed }) => owed)),
    bonus: sum(grants.map(({ bonus }) => bonus)),
    points: sum(grants.map(({ hundredths }) => hundredths)) / 100,
    expected_reward: rewardOf(finding),
    expected_points: finding.reporterId ? pointsFor(finding.cvssScore) : 0,
    own_share: finding.ownShare,
    reporter: finding.reporter,
    is_anonymous: !finding.reporterId,
    assignee: finding.assignee,
    clock: nextClock(facts.clocks.filter(isIts), now),
    has_open_appeal: finding.appealState === "open",
    is_escalated: finding.isEscalated,
    created_at: finding.createdAt.toISOString(),
    status_changed_at: finding.statusChangedAt.toISOString(),
    allowed_actions: allowedFindingActions(actor, finding, now),
    ...presentHeading(finding, actor.language),
  };
}

function turnOf({ needsInfo, status, hasReporter }: FindingRecord) {
  if (needsInfo) return "reporter";
  const turn = STATUS_TURNS[status];
  return turn === "reporter" && !hasReporter ? "company" : turn;
}

import type { FindingRow } from "@ronda/contract";
import {
  pointsFor,
  STATUS_TURNS,
  weaknessLabel,
  type Language,
} from "@ronda/domain";
import type { Actor } from "../../platform/actor";
import { presentClock } from "../clocks/clocks.presenter";
import { presentScope } from "../programs/programs.presenter";
import { allowedFindingActions } from "./allowed-actions";
import type { FindingRecord } from "./finding-records";
import { rewardOf } from "./worth";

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
  now: Date,
): FindingRow {
  const { granted, clock } = finding;
  return {
    _id: finding.id,
    waiting_on: turnOf(finding),
    revision: finding.revision,
    reward: granted.reward,
    reward_owed: granted.owed,
    bonus: granted.bonus,
    points: granted.hundredths / 100,
    expected_reward: rewardOf(finding),
    expected_points: finding.reporterId ? pointsFor(finding.cvssScore) : 0,
    own_share: finding.ownShare,
    reporter: finding.reporter,
    is_anonymous: !finding.reporterId,
    assignee: finding.assignee,
    clock: clock && presentClock(clock, now),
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

import type {
  FindingComment,
  FindingRow,
  TimelineEntry,
} from "@ronda/contract";
import {
  EMPTY_RICH_TEXT,
  pointsFor,
  STATUS_TURNS,
  sum,
  weaknessLabel,
} from "@ronda/domain";
import type { Actor } from "../../platform/actor";
import type { Grant } from "../ledger/ledger.queries";
import { presentScope } from "../programs/programs.presenter";
import { allowedFindingActions } from "./allowed-actions";
import type { FindingRecord } from "./finding-records";
import type { findingEvents } from "./findings.table";
import { rewardOf } from "./worth";

export function presentFindingRow(
  actor: Actor,
  finding: FindingRecord,
  allGrants: Grant[],
  now: Date,
): FindingRow {
  const grants = allGrants.filter(({ findingId }) => findingId === finding.id);
  const { weakness } = finding;
  return {
    _id: finding.id,
    reference: finding.reference,
    title: finding.title,
    status: finding.status,
    resolution: finding.resolution,
    reject_reason: finding.rejectReason,
    needs_info: finding.needsInfo,
    waiting_on: turnOf(finding),
    revision: finding.revision,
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
      ? { _id: weakness, label: weaknessLabel(weakness, actor.language) }
      : null,
    cvss_string: finding.cvssString,
    cvss_score: finding.cvssScore,
    severity: finding.severity,
    reward: sum(grants.map(({ reward }) => reward)),
    reward_owed: sum(grants.map(({ owed }) => owed)),
    points: sum(grants.map(({ hundredths }) => hundredths)) / 100,
    expected_reward: rewardOf(finding),
    expected_points: pointsFor(finding.cvssScore),
    reporter: finding.reporter,
    created_at: finding.createdAt.toISOString(),
    submitted_at: finding.submittedAt?.toISOString() ?? null,
    status_changed_at: finding.statusChangedAt.toISOString(),
    allowed_actions: allowedFindingActions(actor, finding, now),
  };
}

function turnOf({ needsInfo, status, hasReporter }: FindingRecord) {
  const turn = needsInfo ? "reporter" : STATUS_TURNS[status];
  return turn === "reporter" && !hasReporter ? "company" : turn;
}

interface AuthoredEvent {
  event: typeof findingEvents.$inferSelect;
  author: TimelineEntry["author"];
}

function entryOf({ event, author }: AuthoredEvent) {
  return { _id: event.id, author, created_at: event.createdAt.toISOString() };
}

export function presentComment(authored: AuthoredEvent): FindingComment {
  const { comment, isInternal, asksForInfo } = authored.event;
  return {
    ...entryOf(authored),
    type: "comment",
    content: comment ?? EMPTY_RICH_TEXT,
    internal: isInternal,
    needs_info: asksForInfo,
  };
}

export function presentEvent(authored: AuthoredEvent): TimelineEntry {
  const { change } = authored.event;
  return change
    ? { ...entryOf(authored), type: "change", ...change }
    : presentComment(authored);
}

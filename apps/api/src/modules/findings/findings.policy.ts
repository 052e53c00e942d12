import {
  FINDING_STATUSES,
  isAdmin,
  STATUS_TURNS,
  type Turn,
} from "@ronda/domain";
import {
  and,
  eq,
  inArray,
  ne,
  not,
  sql,
  type Column,
  type SQL,
} from "drizzle-orm";
import { can, isInsider, type Actor, type Viewer } from "../../platform/actor";
import { EVERYTHING, NOTHING } from "../../platform/database/lists";
import { users } from "../accounts/accounts.table";
import { appeals } from "../appeals/appeals.table";
import { findingClocks as clocks } from "../clocks/clocks.table";
import { programVersions } from "../programs/programs.table";
import { shareOffers } from "../shares/shares.table";
import { findingFiles, findingParticipants, findings } from "./findings.table";

const isSubmitted = ne(findings.status, "draft");

/** The one rule for who may read a finding. */
export function visibleFindings(actor: Actor): SQL {
  if (!can(actor, "finding:read")) return NOTHING;
  if (isAdmin(actor.role)) return isSubmitted;
  if (actor.companyId) return sharedWith(actor.companyId);
  if (actor.role !== "guardian") return NOTHING;

  const isConcerned = isAmong(partsOf(actor.id), offersTo(actor.id));
  return sql`(${isConcerned} and (${isSubmitted} or ${eq(findings.reporterId, actor.id)}))`;
}

/** One union, which PostgreSQL follows by key. With `or` it would read every finding. */
function isAmong(...ids: SQL[]) {
  return sql<boolean>`${findings.id} in (${sql.join(ids, sql` union all `)})`;
}

function offersTo(userId: string) {
  return sql`select ${shareOffers.findingId} from ${shareOffers} where ${eq(shareOffers.userId, userId)}`;
}

function partsOf(userId: string) {
  return sql`select ${findingParticipants.findingId} from ${findingParticipants} where ${eq(findingParticipants.userId, userId)}`;
}

export function isOfferedTo(userId: string) {
  return isAmong(offersTo(userId));
}

/**
 * What the figures of a program that the viewer sees may count. A company's
 * leave out what it has not been told of, and so do those that it could read
 * by signing out.
 */
export function countableFindings(viewer: Viewer): SQL {
  if (!viewer) return sql`${findings.isShared}`;
  return viewer.companyId ? sharedWith(viewer.companyId) : isSubmitted;
}

export function sharedWith(companyId: string): SQL {
  return sql`(${eq(findings.companyId, companyId)} and ${findings.isShared})`;
}

/** For the events and files of a visible finding. */
export function unlessInternal(viewer: Viewer, isInternal: Column | SQL): SQL {
  return isInsider(viewer) ? EVERYTHING : not(isInternal);
}

export function isVisibleEvidence(actor: Actor, fileId: Column): SQL {
  const isShown = and(
    eq(findingFiles.fileId, fileId),
    visibleFindings(actor),
    unlessInternal(actor, findingFiles.isInternal),
  );
  return sql`exists (select from ${findingFiles} join ${findings} on ${eq(findings.id, findingFiles.findingId)} where ${isShown})`;
}

/**
 * Someone is there to answer: it is not anonymous, nor their account deleted.
 * For `exists`, PostgreSQL would read every user into a hash table.
 */
export const hasReporter = sql<boolean>`coalesce((select reporter.closed_at is null from ${users} as reporter where reporter.id = ${findings.reporterId}), false)`;

export const hasCollaborators = sql<boolean>`exists (select from ${findingParticipants} where ${eq(findingParticipants.findingId, findings.id)} and ${findingParticipants.share} < 100)`;

const appealed = sql`select ${appeals.findingId} from ${appeals} where ${eq(appeals.state, "open")}`;
export const hasOpenAppeal = isAmong(appealed);

const isLateDecision = sql`${clocks.kind} = 'decision' and ${clocks.alert} = 'overdue' and ${clocks.stoppedAt} is null`;
export const isEscalated = sql<boolean>`exists (select from ${clocks} where ${eq(clocks.findingId, findings.id)} and ${isLateDecision})`;

const staffTriaged = sql`select ${programVersions.id} from ${programVersions} where ${eq(programVersions.triageBy, "staff")}`;
const awaitsTriage = sql`(${hasTurn("triager")} and ${not(findings.needsInfo)} and ${findings.versionId} in (${staffTriaged}))`;

/** Each of the three can start from an index, so no settled finding is read. */
const waitsOnStaff = sql`(${awaitsTriage}
  or (${eq(findings.status, "validate")} and ${isEscalated})
  or ${findings.id} = any(array(${appealed})))`;

const DECIDING = ["finding:triage", "finding:accept", "finding:fix"] as const;

export function decidesOnFindings(actor: Actor): boolean {
  return (
    actor.role !== "guardian" &&
    DECIDING.some((permission) => can(actor, permission))
  );
}

/** Staff and the company each have their own assignee. */
export function assigneeColumnFor(actor: Actor) {
  return actor.companyId ? "companyAssigneeId" : "staffAssigneeId";
}

/** Of the visible findings, those where it is the actor's turn. */
export function waitingOn(actor: Actor): SQL {
  if (actor.role === "guardian") {
    const reports = sql`(${hasTurn("reporter")} and ${eq(findings.reporterId, actor.id)})`;
    return sql`(${findings.needsInfo} or ${reports} or ${isOfferedTo(actor.id)})`;
  }
  if (!decidesOnFindings(actor)) return NOTHING;
  if (!actor.companyId) return waitsOnStaff;
  const triages = sql`(${hasTurn("triager")} and (select ${programVersions.triageBy} from ${programVersions} where ${eq(programVersions.id, findings.versionId)}) = 'company')`;
  const isUnanswered = sql`(${hasTurn("reporter")} and not ${hasReporter})`;
  const decides = sql`(${hasTurn("company")} or ${isUnanswered})`;
  return sql`(${not(findings.needsInfo)} and (${triages} or ${decides}))`;
}

function hasTurn(turn: Turn): SQL {
  return inArray(
    findings.status,
    FINDING_STATUSES.filter((status) => STATUS_TURNS[status] === turn),
  );
}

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
import { can, type Actor } from "../../platform/actor";
import { EVERYTHING, NOTHING } from "../../platform/database/lists";
import { users } from "../accounts/accounts.table";
import { programs } from "../programs/programs.table";
import { findingFiles, findingParticipants, findings } from "./findings.table";

const isSubmitted = ne(findings.status, "draft");

/** The one rule for who may read a finding. */
export function visibleFindings(actor: Actor): SQL {
  if (!can(actor, "finding:read")) return NOTHING;
  if (isAdmin(actor.role)) return isSubmitted;
  if (actor.companyId) return sharedWith(actor.companyId);
  if (actor.role !== "guardian") return NOTHING;

  const takesPart = sql`${findings.id} in (select ${findingParticipants.findingId} from ${findingParticipants} where ${eq(findingParticipants.userId, actor.id)})`;
  return sql`(${takesPart} and (${isSubmitted} or ${eq(findings.reporterId, actor.id)}))`;
}

/**
 * What the figures of a program that the actor sees may count. A company's
 * figures leave out what it has not been told of, as its lists do.
 */
export function countableFindings(actor: Actor): SQL {
  return actor.companyId ? sharedWith(actor.companyId) : isSubmitted;
}

function sharedWith(companyId: string): SQL {
  return sql`(${eq(findings.companyId, companyId)} and ${findings.isShared})`;
}

export function seesInternalNotes(actor: Actor): boolean {
  return actor.role === "company" || isAdmin(actor.role);
}

/** For the events and files of a visible finding. */
export function unlessInternal(actor: Actor, isInternal: Column): SQL {
  return seesInternalNotes(actor) ? EVERYTHING : not(isInternal);
}

export function isVisibleEvidence(actor: Actor, fileId: Column): SQL {
  const isShown = and(
    eq(findingFiles.fileId, fileId),
    visibleFindings(actor),
    unlessInternal(actor, findingFiles.isInternal),
  );
  return sql`exists (select from ${findingFiles} join ${findings} on ${eq(findings.id, findingFiles.findingId)} where ${isShown})`;
}

/** Someone is there to answer: it is not anonymous, nor their account deleted. */
export const hasReporter = sql<boolean>`exists (select from ${users} as reporter where reporter.id = ${findings.reporterId} and reporter.closed_at is null)`;

const DECIDING = ["finding:triage", "finding:accept", "finding:fix"] as const;

/** Of the visible findings, those where it is the actor's turn. Joins programs. */
export function waitingOn(actor: Actor): SQL {
  if (actor.role === "guardian") {
    return sql`(${findings.needsInfo} or ${hasTurn("reporter")})`;
  }
  if (!DECIDING.some((permission) => can(actor, permission))) return NOTHING;
  const triages = sql`(${hasTurn("triager")} and ${eq(programs.triageBy, actor.companyId ? "company" : "staff")})`;
  const isUnanswered = sql`(${hasTurn("reporter")} and not ${hasReporter})`;
  const decides = actor.companyId
    ? sql`(${hasTurn("company")} or ${isUnanswered})`
    : NOTHING;
  return sql`(${not(findings.needsInfo)} and (${triages} or ${decides}))`;
}

function hasTurn(turn: Turn): SQL {
  return inArray(
    findings.status,
    FINDING_STATUSES.filter((status) => STATUS_TURNS[status] === turn),
  );
}

import type { ProgramAction } from "@ronda/contract";
import {
  isAdmin,
  isStaff,
  PUBLISHED_STATUSES,
  type MemberStatus,
  type ProgramStatus,
} from "@ronda/domain";
import { and, eq, inArray, isNotNull, not, sql, type SQL } from "drizzle-orm";
import { allowedOf, can, type Actor } from "../../platform/actor";
import { EVERYTHING, NOTHING } from "../../platform/database/lists";
import { companies } from "../accounts/accounts.table";
import { programMembers, programs } from "./programs.table";

/** The one rule for who knows that a program exists. */
export function visiblePrograms(actor: Actor): SQL {
  if (isStaff(actor.role)) return EVERYTHING;
  if (actor.companyId) return eq(programs.companyId, actor.companyId);
  if (actor.role !== "guardian") return NOTHING;

  const isMember = sql`${programs.id} in (select ${programMembers.programId} from ${programMembers} where ${and(
    eq(programMembers.userId, actor.id),
    inArray(programMembers.status, ["invited", "accepted"]),
  )})`;
  const isInGoodStanding = sql`${programs.companyId} not in (select ${companies.id} from ${companies} where ${isNotNull(companies.suspendedAt)})`;
  return sql`(${inArray(programs.status, [...PUBLISHED_STATUSES])} and ${isInGoodStanding} and (${not(programs.isPrivate)} or ${isMember}))`;
}

interface Standing {
  status: ProgramStatus;
  isPrivate: boolean;
  membership: MemberStatus | null;
}

export function mayTakePart({ isPrivate, membership }: Standing): boolean {
  return !isPrivate || membership === "accepted";
}

/** Finance sees names, statuses, counts and money, and no texts. */
export function mayReadTerms(actor: Actor): boolean {
  return actor.role !== "finance";
}

export function maySeeBudget(actor: Actor): boolean {
  return actor.role !== "guardian" && can(actor, "wallet:read");
}

export function allowedProgramActions(
  actor: Actor,
  program: Standing,
): ProgramAction[] {
  const isReporter = actor.role === "guardian" && can(actor, "finding:submit");
  const oversees = actor.role !== "guardian" && can(actor, "finding:read");
  const rules: Record<ProgramAction, boolean> = {
    submit_report:
      isReporter && program.status === "open" && mayTakePart(program),
    answer_invitation: isReporter && program.membership === "invited",
    read_submissions:
      oversees && (actor.role === "company" || isAdmin(actor.role)),
    read_summary: oversees,
  };
  return allowedOf(rules);
}

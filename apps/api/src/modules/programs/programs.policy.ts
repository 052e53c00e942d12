import type { ProgramAction } from "@ronda/contract";
import {
  isAssessment,
  isPublished,
  isStaff,
  PROGRAM_STEP_NAMES,
  PROGRAM_STEPS,
  PUBLISHED_STATUSES,
  usesCredit,
  type ProgramStepName,
  type Requirement,
} from "@ronda/domain";
import { and, eq, inArray, isNotNull, not, sql, type SQL } from "drizzle-orm";
import {
  allowedOf,
  can,
  isInsider,
  type Actor,
  type Viewer,
} from "../../platform/actor";
import { EVERYTHING, NOTHING } from "../../platform/database/lists";
import { companies } from "../accounts/accounts.table";
import { engagementActions } from "../engagements/engagements.policy";
import { programMembers } from "../members/members.table";
import type { ProgramRecord } from "./program-records";
import { programs } from "./programs.table";

const isInGoodStanding = sql`${programs.companyId} not in (select ${companies.id} from ${companies} where ${isNotNull(companies.suspendedAt)})`;
const isListed = sql`${inArray(programs.status, [...PUBLISHED_STATUSES])} and ${isInGoodStanding}`;

/** The one rule for who knows that a program exists. */
export function visiblePrograms(viewer: Viewer): SQL {
  if (!viewer) return sql`(${isListed} and ${not(programs.isPrivate)})`;
  if (isStaff(viewer.role)) return EVERYTHING;
  if (viewer.companyId) return eq(programs.companyId, viewer.companyId);
  if (viewer.role !== "guardian") return NOTHING;

  const isMember = sql`${programs.id} in (select ${programMembers.programId} from ${programMembers} where ${and(
    eq(programMembers.userId, viewer.id),
    inArray(programMembers.status, ["invited", "accepted"]),
  )})`;
  return sql`(${isListed} and (${not(programs.isPrivate)} or ${isMember}))`;
}

export function unmetRequirements(program: ProgramRecord): Requirement[] {
  return allowedOf({
    kyc: program.lacksKyc,
    confidentiality: program.lacksAcceptance,
  });
}

export function mayTakePart(program: ProgramRecord): boolean {
  if (!program.isPrivate) return true;
  return (
    program.membership === "accepted" && !unmetRequirements(program).length
  );
}

/** Finance sees names, statuses, counts and money, and no texts. */
export function mayReadTexts(viewer: Viewer): boolean {
  return viewer?.role !== "finance";
}

export function maySeeBudget(viewer: Viewer): boolean {
  return !!viewer && viewer.role !== "guardian" && can(viewer, "wallet:read");
}

export function movesFunds(actor: Actor): boolean {
  return (
    !!actor.companyId && can(actor, "wallet:manage") && !actor.impersonatorId
  );
}

/** A closed program takes funds only to pay what it owes. */
export function takesFunds(
  { type, status }: Pick<ProgramRecord, "type" | "status">,
  owed: number,
): boolean {
  return type === "bbp" && (status !== "close" || owed > 0);
}

function manages(actor: Actor): boolean {
  return isInsider(actor) && can(actor, "program:manage");
}

/** An assessment is completed or cancelled, and a quoted one opens when its quote is accepted. */
function hasStep({ type }: ProgramRecord, step: ProgramStepName): boolean {
  if (!isAssessment(type)) return true;
  return step === "approve" ? usesCredit(type) : step !== "close";
}

/** What it takes to choose and remove its guardians. */
export const rosterActionOf = ({ type }: ProgramRecord): ProgramAction =>
  isAssessment(type) ? "assign" : "manage_members";

export function allowedSteps(
  actor: Actor,
  program: ProgramRecord,
): ProgramStepName[] {
  if (!manages(actor)) return [];
  const side = actor.companyId ? "company" : "admin";
  const { holdCause } = program;
  const isHeldForThem =
    holdCause === "funds" || (holdCause === "staff" && side === "company");
  return PROGRAM_STEP_NAMES.filter((name) => {
    const { from, by } = PROGRAM_STEPS[name];
    const isBarred =
      (name === "resume" && isHeldForThem) || !hasStep(program, name);
    return from.includes(program.status) && by.includes(side) && !isBarred;
  });
}

/** For a program that the viewer can see. Commands and answers both use it. */
export function allowedProgramActions(
  actor: Viewer,
  program: ProgramRecord,
): ProgramAction[] {
  if (!actor) return [];
  const { status, isPrivate } = program;
  const isGuardian = actor.role === "guardian";
  const isReporter = isGuardian && can(actor, "finding:submit");
  const takesPart = isGuardian && mayTakePart(program);
  const oversees = !isGuardian && can(actor, "finding:read");
  const isInside = isInsider(actor);
  const isBounty = !isAssessment(program.type);
  const isLive = status === "open" || status === "hold";
  const isManager = manages(actor);
  const isClub = isBounty && isPrivate && isPublished(status);
  const keepsCredentials = isClub || (!isBounty && status !== "draft");
  // An assessment's terms are what was priced, so staff alone change them later.
  const isEditable = isBounty ? isLive : status !== "close" && !actor.companyId;

  return [
    ...allowedOf({
      submit_report: isReporter && takesPart && status === "open",
      answer_invitation: isReporter && program.membership === "invited",
      accept_confidentiality: isReporter && program.lacksAcceptance,
      follow: takesPart && status !== "close",
      read_submissions: oversees && isInside,
      read_summary: oversees,
      read_versions: isPublished(status) && (isInside || takesPart),
      read_members: isClub && isInside,
      read_credentials:
        keepsCredentials && (isManager || (takesPart && isLive)),
      read_leaderboard: isBounty && isPublished(status) && !isGuardian,
      read_disclosure_kit: isInside && isLive && !isPrivate,
      edit: isManager && (status === "draft" || isEditable),
      delete: isManager && status === "draft",
      manage_members: isManager && isClub && isLive,
      manage_credentials: isManager && keepsCredentials,
    }),
    ...allowedSteps(actor, program),
    ...(isBounty ? [] : engagementActions(actor, program, takesPart)),
  ];
}

import { isStaff, type Permission } from "@ronda/domain";
import { and, eq, notLike, or, sql, type Column, type SQL } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { can, type Actor } from "../../platform/actor";
import { auditEntries as entries } from "../../platform/audit.table";
import type { Context } from "../../platform/context";
import { NOTHING } from "../../platform/database/lists";
import { handleOf } from "../accounts/accounts.queries";
import { companies, users } from "../accounts/accounts.table";
import { visibleFindings } from "../findings/findings.policy";
import { findings } from "../findings/findings.table";
import { isVisibleIncident } from "../incidents/incidents.policy";
import { incidents } from "../incidents/incidents.table";
import { invitations } from "../invitations/invitations.table";
import { versionInForce } from "../programs/program-records";
import { programs, programVersions } from "../programs/programs.table";

/** The log must not tell a member what their role keeps from them. */
const NEEDED: Record<string, Permission> = {
  "asset.%": "program:read",
  "finding.%": "finding:read",
  "funds.%": "wallet:read",
  "program.%": "program:read",
  "program.funded": "wallet:read",
  "program.entry_%": "finding:read",
  "program.profiling_exported": "finding:read",
  "request.%": "program:manage",
  "response.%": "incident:read",
  "scan.%": "scan:read",
};

/** The one rule for who reads an entry. */
export function visibleEntries(actor: Actor): SQL | undefined {
  const isOfNoHiddenIncident = or(
    notLike(entries.action, "incident.%"),
    isVisibleIncident(actor, entries.subjectId),
  );
  if (isStaff(actor.role)) return isOfNoHiddenIncident;
  if (!actor.companyId) return NOTHING;
  return and(
    eq(entries.companyId, actor.companyId),
    isOfNoHiddenIncident,
    ...Object.entries(NEEDED)
      .filter(([, permission]) => !can(actor, permission))
      .map(([pattern]) => notLike(entries.action, pattern)),
  );
}

/** Staff read every entry, but not all may know what a company scans. */
export const seesScanNames = (actor: Actor) =>
  actor.role !== "finance" && can(actor, "scan:read");

export const SCAN_NAMES = ["project", "domain", "range"] as const;

export const doers = alias(users, "doers");
export const impersonators = alias(users, "impersonators");
const guardians = alias(users, "guardians");

/** Names are joined, never copied, so a deleted account loses its name here too. */
export function selectEntries(
  ctx: Context,
  actor: Actor,
  condition: SQL | undefined,
) {
  const isSubject = (id: Column) => eq(entries.subjectId, id);
  const seesInvitees = actor.role !== "finance" && can(actor, "team:read");
  return ctx.db
    .select({
      entry: entries,
      doer: { _id: doers.id, name: doers.fullName, isDeleted: doers.isDeleted },
      impersonator: { _id: impersonators.id, name: impersonators.fullName },
      company: { _id: companies.id, name: companies.name },
      user: {
        _id: users.id,
        name: users.fullName,
        role: users.role,
        isDeleted: users.isDeleted,
      },
      guardianName: handleOf(guardians.username),
      program: { _id: programs.id, type: programs.type },
      programName: programVersions.name,
      finding: { _id: findings.id, name: findings.reference },
      incident: { _id: incidents.id, name: incidents.reference },
      invitation: { _id: invitations.id, name: invitations.email },
    })
    .from(entries)
    .leftJoin(doers, eq(doers.id, entries.actorId))
    .leftJoin(impersonators, eq(impersonators.id, entries.impersonatorId))
    .leftJoin(companies, eq(companies.id, entries.companyId))
    .leftJoin(users, isSubject(users.id))
    .leftJoin(
      guardians,
      eq(guardians.id, sql`(${entries.details} ->> 'userId')::uuid`),
    )
    .leftJoin(programs, isSubject(programs.id))
    .leftJoin(programVersions, versionInForce)
    .leftJoin(findings, and(isSubject(findings.id), visibleFindings(actor)))
    .leftJoin(incidents, isSubject(incidents.id))
    .leftJoin(invitations, seesInvitees ? isSubject(invitations.id) : NOTHING)
    .where(condition);
}

export type EntryRecord = Awaited<ReturnType<typeof selectEntries>>[number];

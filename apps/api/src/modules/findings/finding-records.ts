import { and, eq, getTableColumns, type SQL } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { notFound } from "../../platform/errors";
import { personColumns } from "../accounts/accounts.queries";
import { companies, users } from "../accounts/accounts.table";
import {
  programs,
  programScopes,
  programVersions,
} from "../programs/programs.table";
import { hasReporter, visibleFindings } from "./findings.policy";
import { findingParticipants, findings } from "./findings.table";

// The documents can be megabytes each, so they are read only when shown.
const { content, impact, remediation, ...lightColumns } =
  getTableColumns(findings);

/** The findings that the actor may see, each with its own terms. */
export function selectFindings(ctx: Context, actor: Actor, condition?: SQL) {
  return ctx.db
    .select({
      ...lightColumns,
      programType: programs.type,
      triageBy: programs.triageBy,
      programName: programVersions.name,
      versionNumber: programVersions.number,
      basePrice: programVersions.basePrice,
      companyName: companies.name,
      scope: getTableColumns(programScopes),
      reporter: personColumns,
      hasReporter,
    })
    .from(findings)
    .innerJoin(programs, eq(programs.id, findings.programId))
    .innerJoin(programVersions, eq(programVersions.id, findings.versionId))
    .innerJoin(companies, eq(companies.id, findings.companyId))
    .leftJoin(programScopes, itsScope)
    .leftJoin(users, eq(users.id, findings.reporterId))
    .where(and(visibleFindings(actor), condition));
}

export const itsScope = and(
  eq(programScopes.versionId, findings.versionId),
  eq(programScopes.assetId, findings.assetId),
);

export type FindingRecord = Awaited<ReturnType<typeof selectFindings>>[number];

export async function findFinding(
  ctx: Context,
  actor: Actor,
  id: string,
): Promise<FindingRecord> {
  const [finding] = await selectFindings(ctx, actor, eq(findings.id, id));
  if (!finding) throw notFound();
  return finding;
}

/** Waits for whoever else is changing the finding, then reads what they left. */
export async function lockFinding(ctx: Context, actor: Actor, id: string) {
  await ctx.db
    .select({ id: findings.id })
    .from(findings)
    .where(and(eq(findings.id, id), visibleFindings(actor)))
    .for("no key update");
  return findFinding(ctx, actor, id);
}

export async function documentsOf(ctx: Context, finding: FindingRecord) {
  const [documents] = await ctx.db
    .select({ content, impact, remediation })
    .from(findings)
    .where(eq(findings.id, finding.id));
  if (!documents) throw notFound();
  return documents;
}

export function participantsOf(ctx: Context, finding: FindingRecord) {
  return ctx.db
    .select({ ...personColumns, share: findingParticipants.share })
    .from(findingParticipants)
    .innerJoin(users, eq(users.id, findingParticipants.userId))
    .where(eq(findingParticipants.findingId, finding.id))
    .orderBy(users.id);
}

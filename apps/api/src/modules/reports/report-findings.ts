import type { ReportFinding } from "@ronda/contract";
import { findingPath, weaknessLabel, type Language } from "@ronda/domain";
import { and, asc, eq, inArray, not, sql, type SQL } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { users } from "../accounts/accounts.table";
import { itsScope } from "../findings/finding-records";
import { sharedWith, visibleFindings } from "../findings/findings.policy";
import { findingEvents as events, findings } from "../findings/findings.table";
import type { ProgramRecord } from "../programs/program-records";
import { programScopes } from "../programs/programs.table";

const RETESTS = [
  "confirm_fixed",
  "not_fixed",
  "accept_risk",
  "reopen",
] as const;

/** A report goes to the company, so even staff's holds only what is shared with it. */
export function reportedIn(actor: Actor, program: ProgramRecord): SQL {
  return sql`(${and(
    eq(findings.programId, program.id),
    visibleFindings(actor),
    sharedWith(program.companyId),
    not(inArray(findings.status, ["submit", "review"])),
  )})`;
}

export async function reportFindings(
  ctx: Context,
  chosen: SQL | undefined,
  language: Language,
): Promise<ReportFinding[]> {
  const rows = await ctx.db
    .select({
      finding: findings,
      target: {
        _id: programScopes.assetId,
        name: programScopes.name,
        asset_type: programScopes.assetType,
      },
    })
    .from(findings)
    .innerJoin(programScopes, itsScope)
    .where(chosen)
    .orderBy(
      asc(eq(findings.status, "reject")),
      sql`${findings.cvssScore} desc nulls last`,
      findings.submittedAt,
      findings.reference,
    );
  const retests = await retestsOf(ctx, chosen);

  return rows.map(({ finding, target }) => ({
    _id: finding.id,
    reference: finding.reference,
    title: finding.title,
    link: ctx.config.portalUrls.company + findingPath("company", finding.id),
    weakness: finding.weakness
      ? {
          _id: finding.weakness,
          label: weaknessLabel(finding.weakness, language),
        }
      : null,
    target,
    target_url: finding.targetUrl,
    cvss_score: finding.cvssScore,
    cvss_string: finding.cvssString,
    severity: finding.severity,
    status: finding.status,
    resolution: finding.resolution,
    reject_reason: finding.rejectReason,
    submitted_at: (finding.submittedAt ?? finding.createdAt).toISOString(),
    content: finding.content,
    impact: finding.impact,
    remediation: finding.remediation,
    retests: retests.get(finding.id) ?? [],
  }));
}

async function retestsOf(ctx: Context, chosen: SQL | undefined) {
  const action = sql<(typeof RETESTS)[number]>`${events.change} ->> 'action'`;
  const rows = await ctx.db
    .select({
      findingId: events.findingId,
      at: events.createdAt,
      result: action,
      change: events.change,
      role: users.role,
    })
    .from(events)
    .innerJoin(findings, eq(findings.id, events.findingId))
    .leftJoin(users, eq(users.id, events.authorId))
    .where(and(chosen, not(events.isInternal), inArray(action, [...RETESTS])))
    .orderBy(events.sequence);

  const byFinding = new Map<string, ReportFinding["retests"]>();
  for (const { findingId, at, result, change, role } of rows) {
    const retest = {
      at: at.toISOString(),
      result,
      by_company: role === "company",
      note: change?.note ?? null,
    };
    byFinding.set(findingId, [...(byFinding.get(findingId) ?? []), retest]);
  }
  return byFinding;
}

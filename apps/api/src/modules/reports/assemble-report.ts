import type { PentestReport, ReportFinding } from "@ronda/contract";
import {
  EMPTY_RICH_TEXT,
  hasChecklist,
  type Language,
  type Severity,
} from "@ronda/domain";
import { and, eq, inArray, ne, or, type SQL } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { notFound } from "../../platform/errors";
import { users } from "../accounts/accounts.table";
import { reportChecklists } from "../checklists/report-checklists";
import { summaryFor } from "../final-reports/executive-summary";
import { findingParticipants, findings } from "../findings/findings.table";
import { readInstallation } from "../installation/settings";
import { programMembers as members } from "../members/members.table";
import {
  scopesOf,
  versionById,
  type ProgramRecord,
} from "../programs/program-records";
import { reportedIn, reportFindings } from "./report-findings";

export interface ReportChoice {
  language: Language;
  rejected: "include" | "omit";
  /** Only this finding, with no executive summary and no checklist. */
  finding?: string;
}

/** For a program whose report the actor may export. */
export async function assembleReport(
  ctx: Context,
  actor: Actor,
  program: ProgramRecord,
  { language, rejected, finding }: ReportChoice,
): Promise<PentestReport> {
  const chosen = and(
    reportedIn(actor, program),
    finding ? eq(findings.id, finding) : undefined,
    rejected === "omit" ? ne(findings.status, "reject") : undefined,
  );
  const listed = await reportFindings(ctx, chosen, language);
  if (finding && !listed.length) throw notFound();
  const version = await versionById(ctx, program.versionId);
  const scopes = finding ? [] : await scopesOf(ctx, [program.versionId]);
  const inScope = scopes.map(({ assetId, name, assetType }) => ({
    _id: assetId,
    name,
    asset_type: assetType,
  }));

  return {
    language,
    reference: program.reference,
    name: program.name,
    type: program.type,
    about: program.about,
    company_name: program.companyName,
    issuer: (await readInstallation(ctx)).legalName,
    methodology: version.methodology ?? "",
    started_at: program.startedAt?.toISOString() ?? null,
    expired_at: program.expiredAt?.toISOString() ?? null,
    duration_in_days: program.durationInDays,
    duration_in_hours: program.durationInHours,
    generated_at: ctx.now().toISOString(),
    researchers: await researchersOf(ctx, program.id, chosen),
    executive_summary: finding
      ? EMPTY_RICH_TEXT
      : await summaryFor(ctx, actor, program.id),
    scope: version.scopeNotes,
    targets: tallied(inScope, listed),
    findings: listed,
    checklists:
      hasChecklist(program.type) && !finding
        ? await reportChecklists(ctx, program, language)
        : [],
  };
}

/** A target that has left the scope stays for as long as it has a finding. */
function tallied(inScope: ReportFinding["target"][], listed: ReportFinding[]) {
  const targets = new Map(inScope.map((target) => [target._id, target]));
  for (const { target } of listed)
    if (!targets.has(target._id)) targets.set(target._id, target);
  const standing = listed.filter(({ status }) => status !== "reject");

  return [...targets.values()].map((target) => {
    const its = standing.filter((finding) => finding.target._id === target._id);
    const rated = (...severities: Severity[]) =>
      its.filter(({ severity }) => severities.includes(severity)).length;
    return {
      ...target,
      informational: rated("informational", "none"),
      low: rated("low"),
      medium: rated("medium"),
      high: rated("high"),
      critical: rated("critical"),
    };
  });
}

/** The team, and whoever found something before leaving it. */
async function researchersOf(
  { db }: Context,
  programId: string,
  chosen: SQL | undefined,
) {
  const team = db
    .select({ id: members.userId })
    .from(members)
    .where(
      and(eq(members.programId, programId), eq(members.status, "accepted")),
    );
  const finders = db
    .select({ id: findingParticipants.userId })
    .from(findingParticipants)
    .innerJoin(findings, eq(findings.id, findingParticipants.findingId))
    .where(chosen);
  const rows = await db
    .select({ name: users.fullName })
    .from(users)
    .where(
      and(
        eq(users.isDeleted, false),
        or(inArray(users.id, team), inArray(users.id, finders)),
      ),
    )
    .orderBy(users.fullName);
  return rows.map(({ name }) => name);
}

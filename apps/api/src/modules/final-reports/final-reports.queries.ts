import type { FinalReport, ReportVersion } from "@ronda/contract";
import { EMPTY_RICH_TEXT, type FindingStatus } from "@ronda/domain";
import { and, eq, inArray } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { notFound } from "../../platform/errors";
import { findings } from "../findings/findings.table";
import {
  findProgram,
  requireAction,
  type ProgramRecord,
} from "../programs/program-records";
import { allowedProgramActions } from "../programs/programs.policy";
import { draftOf, versionsOf } from "./executive-summary";
import { finalReports, type FinalReportRow } from "./final-reports.table";

export async function finalReportOf(
  ctx: Context,
  actor: Actor,
  programId: string,
): Promise<FinalReport> {
  const program = await findProgram(ctx, actor, programId);
  requireAction(actor, program, "read_reports");
  const actions = allowedProgramActions(actor, program);
  const versions = await versionsOf(ctx, programId);

  return {
    version: versions.map((row) => presentVersion(program, row)),
    summary: versions[0]?.summary ?? EMPTY_RICH_TEXT,
    draft: actions.includes("publish_report")
      ? await nextVersionOf(ctx, programId)
      : null,
  };
}

async function nextVersionOf(ctx: Context, programId: string) {
  const countAt = (...statuses: FindingStatus[]) =>
    ctx.db.$count(
      findings,
      and(
        eq(findings.programId, programId),
        inArray(findings.status, statuses),
      ),
    );
  return {
    ...(await draftOf(ctx, programId)),
    untriaged: await countAt("submit", "review"),
    unconfirmed: await countAt("validate"),
  };
}

/** Audits the download that follows. */
export async function releaseVersion(ctx: Context, actor: Actor, id: string) {
  const [row] = await ctx.db
    .select()
    .from(finalReports)
    .where(eq(finalReports.id, id));
  if (!row) throw notFound();
  const program = await findProgram(ctx, actor, row.programId);
  requireAction(actor, program, "read_reports");

  await audit(ctx, actor, {
    action: "program.report_downloaded",
    subjectId: program.id,
    companyId: program.companyId,
    details: { number: row.number },
  });
  return presentVersion(program, row);
}

export function presentVersion(
  { reference }: ProgramRecord,
  row: FinalReportRow,
): ReportVersion {
  return {
    _id: row.id,
    number: row.number,
    language: row.language,
    rejected: row.rejected,
    note: row.note,
    file_name: `${reference}-v${row.number}.pdf`,
    size: row.size,
    sha256: row.sha256,
    published_at: row.publishedAt.toISOString(),
  };
}

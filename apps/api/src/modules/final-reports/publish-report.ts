import type { InputOf, publishFinalReport } from "@ronda/contract";
import { isBlank } from "@ronda/domain";
import { eq } from "drizzle-orm";
import { createHash, randomUUID } from "node:crypto";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { conflict, stale } from "../../platform/errors";
import {
  findProgram,
  lockProgram,
  requireAction,
} from "../programs/program-records";
import { assembleReport } from "../reports/assemble-report";
import { loadPictures } from "../reports/report-pictures";
import { draftOf } from "./executive-summary";
import { presentVersion } from "./final-reports.queries";
import { finalReports, type FinalReportRow } from "./final-reports.table";
import { tellReaders } from "./tell-readers";

/**
 * Rendering can take seconds, so it holds no transaction. The number is checked
 * again afterwards: of two who rendered the same one, the later is refused.
 */
export async function publishReport(
  ctx: Context,
  actor: Actor,
  programId: string,
  order: InputOf<typeof publishFinalReport>["body"],
) {
  const { version: number, note, rejected, language = actor.language } = order;
  const program = await findProgram(ctx, actor, programId);
  requireAction(actor, program, "publish_report");
  await requireNext(ctx, programId, number);
  const summary = await approvedSummary(ctx, programId, order.revision);

  const report = {
    ...(await assembleReport(ctx, actor, program, { language, rejected })),
    executive_summary: summary,
  };
  const pictures = await loadPictures(ctx, report);
  const pdf = await ctx.printer.reportPdf(report, pictures, { number });
  const version = {
    id: randomUUID(),
    programId,
    number,
    language,
    rejected,
    summary,
    note,
    size: pdf.length,
    sha256: createHash("sha256").update(pdf).digest("hex"),
    publishedAt: new Date(report.generated_at),
  };

  try {
    await ctx.storage.put(version.id, [pdf]);
    await record(ctx, actor, version);
  } catch (error) {
    // A commit whose answer was lost has still published, and needs its file.
    if (!(await ctx.db.$count(finalReports, eq(finalReports.id, version.id))))
      await ctx.storage.remove(version.id);
    throw error;
  }
  return { version: presentVersion(program, version) };
}

function record(ctx: Context, actor: Actor, version: FinalReportRow) {
  const { programId, number } = version;
  return ctx.db.transaction(async () => {
    const program = await lockProgram(ctx, actor, programId);
    requireAction(actor, program, "publish_report");
    await requireNext(ctx, programId, number);
    await ctx.db.insert(finalReports).values(version);
    await audit(ctx, actor, {
      action: "program.report_published",
      subjectId: programId,
      companyId: program.companyId,
      details: { number },
    });
    await tellReaders(ctx, program, "report_published");
  });
}

async function requireNext({ db }: Context, programId: string, number: number) {
  const last = await db.$count(
    finalReports,
    eq(finalReports.programId, programId),
  );
  if (number > last + 1) throw stale();
  if (number <= last) {
    throw conflict("already_published", {
      en: `Version ${number} has already been published.`,
      id: `Versi ${number} sudah diterbitkan.`,
    });
  }
}

async function approvedSummary(
  ctx: Context,
  programId: string,
  revision: number,
) {
  const draft = await draftOf(ctx, programId);
  if (draft.revision !== revision) throw stale();
  if (!isBlank(draft.content)) return draft.content;
  throw conflict("no_summary", {
    en: "Write the executive summary first.",
    id: "Tulis ringkasan eksekutif terlebih dahulu.",
  });
}

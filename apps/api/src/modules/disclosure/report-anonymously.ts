import type { AnonymousReport } from "@ronda/contract";
import type { Language } from "@ronda/domain";
import { createHmac, randomUUID } from "node:crypto";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { takeTurn } from "../../platform/database/turns";
import { digestOf } from "../../platform/digest";
import { forbidden } from "../../platform/errors";
import { limitHourly } from "../../platform/rate-limit";
import { newReference } from "../../platform/reference";
import { recordChange } from "../findings/apply-decision";
import { fileWriteUp, programToReportTo } from "../findings/finding-fields";
import { findUnchecked } from "../findings/finding-records";
import { findings, type Change } from "../findings/findings.table";
import { requireOpen, requireTermsRead } from "../findings/submission-terms";
import { scoredBy } from "../findings/worth";
import type { ProgramRecord } from "../programs/program-records";
import { publishFinding } from "../webhooks/publish-changes";
import { receiveAgain, writeUpIn } from "./anonymous-write-up";
import { anonymousReports } from "./disclosure.table";
import {
  findingHeldBy,
  refuseAttachments,
  reportHeldBy,
  uploadTickets,
} from "./report-link";
import { reporterEmails } from "./reporter-mail";
import { markOf, requireWelcome } from "./senders";

/** Of all senders together, so that many addresses cannot bury a queue. */
const HOURLY_FOR_A_PROGRAM = 60;

interface Origin {
  ip: string;
  language: Language;
}

export function reportAnonymously(
  ctx: Context,
  report: AnonymousReport,
  origin: Origin,
) {
  // The same secret gives the same token, so a retry finds the first report.
  const token = createHmac("sha256", ctx.keys.current("anonymous link").bytes)
    .update(JSON.stringify([report.secret ?? randomUUID(), report.program]))
    .digest("base64url");

  return ctx.db.transaction(async () => {
    await takeTurn(ctx.db, digestOf(token));
    const first = await reportHeldBy(ctx, token);
    await (first
      ? receiveAgain(ctx, first.findingId, report)
      : receive(ctx, report, origin, token));
    const { id, reference } = await findingHeldBy(ctx, token);
    return {
      reference,
      token,
      upload_ticket: await uploadTickets.issue(ctx, { sub: id }),
    };
  });
}

async function receive(
  ctx: Context,
  report: AnonymousReport,
  { ip, language }: Origin,
  token: string,
) {
  const { email } = report;
  const program = await programTaking(ctx, report);
  await requireWelcome(ctx, program.companyId, { email, ip });
  await limitHourly(
    ctx,
    `anonymous reports ${program.id}`,
    HOURLY_FOR_A_PROGRAM,
  );

  const id = await storeFinding(ctx, program, report);
  await ctx.db.insert(anonymousReports).values({
    findingId: id,
    tokenDigest: digestOf(token),
    sealedEmail: email && (await reporterEmails.seal(ctx, email)),
    language,
    senderMark: markOf(ctx, program.companyId, ip),
    createdAt: ctx.now(),
  });
  const finding = await findUnchecked(ctx, id);
  await recordChange(ctx, null, finding, SUBMISSION);
  await publishFinding(ctx, null, finding);
}

async function programTaking(ctx: Context, report: AnonymousReport) {
  const program = await programToReportTo(
    ctx,
    null,
    report.program,
    report.asset,
  );
  if (!program.acceptsAnonymous) {
    throw forbidden({
      en: "This program takes reports only from guardians who are signed in.",
      id: "Program ini hanya menerima laporan dari guardian yang sudah masuk.",
    });
  }
  requireOpen(program);
  requireTermsRead(program, report.program_version);
  refuseAttachments(report.content);
  return program;
}

async function storeFinding(
  ctx: Context,
  program: ProgramRecord,
  report: AnonymousReport,
) {
  const now = ctx.now();
  const writeUp = writeUpIn(report);
  const { id } = single(
    await ctx.db
      .insert(findings)
      .values({
        ...writeUp,
        ...scoredBy(report.cvss_string),
        reference: newReference("RND"),
        programId: program.id,
        companyId: program.companyId,
        versionId: program.versionId,
        assetId: report.asset,
        status: "submit",
        isShared: program.triageBy === "company",
        revision: 1,
        createdAt: now,
        submittedAt: now,
        statusChangedAt: now,
      })
      .returning({ id: findings.id }),
  );
  await fileWriteUp(ctx, id, writeUp);
  return id;
}

const SUBMISSION: Change = {
  action: "submit",
  from: "draft",
  to: "submit",
  reject_reason: null,
  note: null,
  rescored: null,
  granted: null,
};

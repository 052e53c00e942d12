import type { InputOf, issueCertificate } from "@ronda/contract";
import { sql } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { takeTurn } from "../../platform/database/turns";
import { conflict } from "../../platform/errors";
import { jakartaDayOf } from "../../platform/time";
import { tellReaders } from "../final-reports/tell-readers";
import { readInstallation } from "../installation/settings";
import { nextNumber } from "../ledger/numbering";
import {
  findProgram,
  requireAction,
  scopesOf,
  versionById,
  type ProgramRecord,
} from "../programs/program-records";
import { unfixedIn } from "./certificate-warnings";
import { certificates } from "./certificates.table";

/** Gives its id. */
export function issue(
  ctx: Context,
  actor: Actor,
  order: InputOf<typeof issueCertificate>["body"],
): Promise<string> {
  return ctx.db.transaction(async () => {
    const program = await findProgram(ctx, actor, order.program);
    requireAction(actor, program, "issue_certificate");
    await takeTurn(ctx.db, "certificate numbers");
    await requireAcknowledged(ctx, program.id, order.acknowledged_unfixed);

    const issuedAt = ctx.now();
    const { id, number } = single(
      await ctx.db
        .insert(certificates)
        .values({
          ...(await factsOf(ctx, program, issuedAt)),
          number: await nextNumber(ctx, certificates.number, "CERT"),
          programId: program.id,
          name: order.name,
          issuedAt,
          validUntil: sql`${jakartaDayOf(issuedAt)}::date + make_interval(months => ${order.valid_months})`,
        })
        .returning(),
    );
    await audit(ctx, actor, {
      action: "program.certificate_issued",
      subjectId: program.id,
      companyId: program.companyId,
      details: { reference: number },
    });
    await tellReaders(ctx, program, "certificate_issued");
    return id;
  });
}

async function requireAcknowledged(
  ctx: Context,
  programId: string,
  acknowledged: number,
) {
  const unfixed = await unfixedIn(ctx, programId);
  const count = unfixed.critical + unfixed.high;
  if (!count || count === acknowledged) return;
  throw conflict(
    "unfixed_findings",
    {
      en: `Critical or high findings not fixed: ${count}. Confirm that you know this before issuing.`,
      id: `Temuan kritis atau tinggi yang belum diperbaiki: ${count}. Konfirmasikan bahwa Anda mengetahuinya sebelum menerbitkan.`,
    },
    { unfixed },
  );
}

async function factsOf(ctx: Context, program: ProgramRecord, now: Date) {
  const { legalName } = await readInstallation(ctx);
  const { methodology } = await versionById(ctx, program.versionId);
  const targets = await scopesOf(ctx, [program.versionId]);
  // An engagement may be completed early, even before its planned start.
  const testedTo = earlier(program.expiredAt, program.endedAt ?? now);

  return {
    kind: program.type === "pva" ? "assessment" : "pentest",
    holder: program.companyName,
    engagement: program.name,
    methodology: methodology ?? "",
    targets: targets.map(({ name }) => name),
    issuer: legalName ?? new URL(ctx.config.publicUrl).host,
    testedFrom: earlier(program.startedAt, testedTo),
    testedTo,
  } as const;
}

const earlier = (planned: Date | null, limit: Date) =>
  planned && planned < limit ? planned : limit;

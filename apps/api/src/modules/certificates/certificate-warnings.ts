import { OPEN_STATUSES, type Severity } from "@ronda/domain";
import { and, eq, inArray, or } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { findings } from "../findings/findings.table";
import { findProgram, requireAction } from "../programs/program-records";
import { isValidFor, selectCertificates } from "./certificate-records";
import { certificates } from "./certificates.table";

const isUnfixed = or(
  inArray(findings.status, [...OPEN_STATUSES]),
  and(eq(findings.status, "resolve"), eq(findings.resolution, "accepted_risk")),
);

/** For admins alone: it counts findings that the company has not been told of. */
export async function unfixedIn({ db }: Context, programId: string) {
  const rated = (severity: Severity) =>
    db.$count(
      findings,
      and(
        eq(findings.programId, programId),
        eq(findings.severity, severity),
        isUnfixed,
      ),
    );
  return { critical: await rated("critical"), high: await rated("high") };
}

export async function warningsFor(ctx: Context, actor: Actor, id: string) {
  requireAction(actor, await findProgram(ctx, actor, id), "issue_certificate");
  const valid = await selectCertificates(ctx, isValidFor(ctx, id)).orderBy(
    certificates.number,
  );
  return {
    unfixed: await unfixedIn(ctx, id),
    valid: valid.map(({ number }) => number),
  };
}

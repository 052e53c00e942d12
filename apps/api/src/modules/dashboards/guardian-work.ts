import { type guardianDashboard, type ResponseOf } from "@ronda/contract";
import {
  GUARDIAN_FINDINGS,
  GUARDIAN_PROGRAMS,
  type GuardianFindings,
  type GuardianPrograms,
} from "@ronda/domain";
import { and, eq, ne } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { users } from "../accounts/accounts.table";
import { bankAccounts } from "../bank-accounts/bank-accounts.table";
import { findings } from "../findings/findings.table";
import { kycChecks } from "../kyc/kyc.table";
import { findingsHead, firstPrograms } from "./heads";

const ROWS = 5;

export async function guardianWork(
  ctx: Context,
  actor: Actor,
): Promise<ResponseOf<typeof guardianDashboard>> {
  const head = (name: GuardianFindings) =>
    findingsHead(ctx, actor, GUARDIAN_FINDINGS[name], "status_changed_at");
  const programs = (name: GuardianPrograms, sort: string) =>
    firstPrograms(ctx, actor, GUARDIAN_PROGRAMS[name], sort, ROWS);

  return {
    findings: {
      questions: await head("questions"),
      retests: await head("retests"),
      offers: await head("offers"),
      drafts: await head("drafts"),
      open: await head("open"),
    },
    programs: {
      invitations: await programs("invitations", "-created_at"),
      assignments: await programs("assignments", "expired_at"),
      news: await programs("news", "-changed_at"),
    },
    steps: await stepsDone(ctx, actor.id),
  };
}

async function stepsDone({ db }: Context, id: string) {
  const reports = await db.$count(
    findings,
    and(eq(findings.reporterId, id), ne(findings.status, "draft")),
  );
  const verified = await db.$count(
    users,
    and(eq(users.id, id), eq(users.isKycVerified, true)),
  );
  const pending = await db.$count(
    kycChecks,
    and(eq(kycChecks.userId, id), eq(kycChecks.status, "pending")),
  );
  const accounts = await db.$count(bankAccounts, eq(bankAccounts.userId, id));
  return {
    finding: reports > 0,
    identity: verified + pending > 0,
    bank_account: accounts > 0,
  };
}

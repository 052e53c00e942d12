import * as contract from "@ronda/contract";
import { and, eq, isNotNull, isNull } from "drizzle-orm";
import { isInsider, type Actor } from "../../platform/actor";
import { auditAccount } from "../../platform/audit";
import { auditEntries } from "../../platform/audit.table";
import type { Context } from "../../platform/context";
import { ownAccount } from "../accounts/accounts.queries";
import { tokensOf } from "../api-tokens/api-tokens.queries";
import { bankAccountList } from "../bank-accounts/bank-accounts.queries";
import { securityOf } from "../credentials/credentials.queries";
import { requirePassword } from "../credentials/proof";
import { presentFile } from "../files/files.presenter";
import { files } from "../files/files.table";
import { visibleFindings } from "../findings/findings.policy";
import { findingInFull } from "../findings/findings.queries";
import { findingEvents, findings } from "../findings/findings.table";
import { checksOf, identityNumbers, presentCheck } from "../kyc/kyc-records";
import { notificationList } from "../notifications/notifications.queries";
import { presentProfile } from "../profile/profile-fields";
import { programList } from "../programs/programs.queries";
import { ownStanding } from "../ranks/ranks.queries";
import { referralList } from "../referrals/referrals.queries";
import { historyOf, incomeOf } from "../wallets/wallets.queries";
import { withdrawalList } from "../withdrawals/withdrawals.queries";
import { incidentData } from "./incident-data";
import { engagementData, requestsBy } from "./pentest-data";
import { scanData } from "./scan-data";

/** Each part is read as the person, so it holds nothing that they may not see. */
export async function exportData(
  ctx: Context,
  actor: Actor,
  password: string | undefined,
) {
  const user = await requirePassword(ctx, actor, password);
  await auditAccount(ctx, actor, "user.exported", user);
  return {
    exported_at: ctx.now().toISOString(),
    account: {
      ...(await ownAccount(ctx, actor)),
      created_at: user.createdAt.toISOString(),
    },
    profile: presentProfile(user),
    security: await securityOf(ctx, actor),
    api_tokens: await tokensOf(ctx, actor),
    activity: await activityOf(ctx, actor),
    comments: await commentsOf(ctx, actor),
    files: (
      await ctx.db.select().from(files).where(eq(files.uploaderId, actor.id))
    ).map(presentFile),
    notifications: await everyPage("usernotification", (page) =>
      notificationList(
        ctx,
        actor,
        contract.listNotifications.query.parse(page),
      ),
    ),
    project_requests: await requestsBy(ctx, actor),
    ...(isInsider(actor) && (await scanData(ctx, actor))),
    ...(isInsider(actor) && (await incidentData(ctx, actor))),
    ...(actor.role === "guardian" && (await guardianData(ctx, actor))),
  };
}

async function guardianData(ctx: Context, actor: Actor) {
  const reported = await ctx.db
    .select({ id: findings.id })
    .from(findings)
    .where(visibleFindings(actor))
    .orderBy(findings.createdAt);
  const inFull = [];
  for (const { id } of reported) {
    inFull.push((await findingInFull(ctx, actor, id)).bugbountyprogramreport);
  }
  const checks = (await checksOf(ctx, actor.id)).map(async (check) => ({
    ...(await presentCheck(ctx, check)),
    number: await identityNumbers.open(ctx, check.sealedNumber),
  }));
  const programsWhere = (q: string) =>
    everyPage("bugbountyprogram", (page) =>
      programList(
        ctx,
        actor,
        contract.listPrograms.query.parse({ ...page, q }),
      ),
    );

  return {
    identity_checks: await Promise.all(checks),
    findings: inFull,
    rank: await ownStanding(ctx, actor),
    wallet: await incomeOf(ctx, actor),
    wallet_history: await everyPage("history", (page) =>
      historyOf(ctx, actor, contract.walletHistory.query.parse(page)),
    ),
    bank_accounts: await everyPage("bankaccount", (page) =>
      bankAccountList(ctx, actor, contract.listBankAccounts.query.parse(page)),
    ),
    withdrawals: await everyPage("withdraw", (page) =>
      withdrawalList(ctx, actor, contract.listWithdrawals.query.parse(page)),
    ),
    ...(await engagementData(ctx, actor)),
    private_programs: await programsWhere("membership=invited|accepted"),
    followed_programs: await programsWhere("following=true"),
    referrals: await everyPage("referral", (page) =>
      referralList(ctx, actor, contract.listReferrals.query.parse(page)),
    ),
  };
}

function commentsOf(ctx: Context, actor: Actor) {
  return ctx.db
    .select({
      finding: findings.reference,
      content: findingEvents.comment,
      created_at: findingEvents.createdAt,
    })
    .from(findingEvents)
    .innerJoin(findings, eq(findings.id, findingEvents.findingId))
    .where(
      and(
        eq(findingEvents.authorId, actor.id),
        isNotNull(findingEvents.comment),
        visibleFindings(actor),
      ),
    )
    .orderBy(findingEvents.sequence);
}

/** What they did and from where, without what they did it to. */
async function activityOf(ctx: Context, actor: Actor) {
  const { actorId, impersonatorId, sequence } = auditEntries;
  const entries = await ctx.db
    .select()
    .from(auditEntries)
    .where(and(eq(actorId, actor.id), isNull(impersonatorId)))
    .orderBy(sequence);
  return entries.map(({ action, details, createdAt }) => ({
    action,
    ip: details.ip,
    created_at: createdAt,
  }));
}

async function everyPage<Key extends string>(
  key: Key,
  read: (page: object) => Promise<contract.PageFacts & Record<Key, unknown[]>>,
): Promise<unknown[]> {
  const rows = [];
  for (let page = 1, last = 1; page <= last; page++) {
    const answer = await read({ page, limit: contract.MAX_PAGE_SIZE });
    rows.push(...answer[key]);
    last = answer.totalPage;
  }
  return rows;
}

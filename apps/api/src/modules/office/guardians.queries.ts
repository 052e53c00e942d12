import type {
  GuardianRow,
  InputOf,
  listGuardians,
  ManagedGuardian,
  ResponseOf,
} from "@ronda/contract";
import {
  ACCEPTED_STATUSES,
  isAdmin,
  standingOf,
  type KycStatus,
  type Rank,
} from "@ronda/domain";
import {
  and,
  arrayOverlaps,
  desc,
  eq,
  inArray,
  isNotNull,
  ne,
  sql,
  type SQL,
} from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import {
  holds,
  matching,
  NOTHING,
  pageOf,
  within,
} from "../../platform/database/lists";
import { notFound } from "../../platform/errors";
import { isStanding } from "../accounts/account-records";
import {
  presentAccountRow,
  presentSuspension,
} from "../accounts/accounts.presenter";
import { users } from "../accounts/accounts.table";
import { hasTwoFactor } from "../accounts/actors";
import { findings } from "../findings/findings.table";
import { checksOf, presentCheck } from "../kyc/kyc-records";
import { kycChecks } from "../kyc/kyc.table";
import { guardianBalances, hundredthsOf } from "../ledger/ledger.queries";
import { presentProfile } from "../profile/profile-fields";
import { ladderOf } from "../ranks/ranks.queries";
import { ACCOUNT_SORTS } from "../team/team.queries";
import { allowedAccountActions } from "./office.policy";

const kycStatus = sql<KycStatus>`case when ${users.isKycVerified} then 'approved' else coalesce(${kycChecks.status}, 'none') end`;

export const isListedGuardian = and(isStanding, eq(users.role, "guardian"));

function selectGuardians(ctx: Context, chosen: SQL | undefined) {
  const latestChecks = ctx.db
    .selectDistinctOn([kycChecks.userId], { id: kycChecks.id })
    .from(kycChecks)
    .orderBy(kycChecks.userId, desc(kycChecks.sequence));
  return ctx.db
    .select({
      user: users,
      hasTwoFactor,
      kycStatus,
      kycSubmittedAt: kycChecks.submittedAt,
      hundredths: hundredthsOf(users.id),
    })
    .from(users)
    .leftJoin(
      kycChecks,
      and(eq(kycChecks.userId, users.id), inArray(kycChecks.id, latestChecks)),
    )
    .where(and(isListedGuardian, chosen));
}

type Row = Awaited<ReturnType<typeof selectGuardians>>[number];

function present(actor: Actor, row: Row, ladder: Rank[]): GuardianRow {
  const { points, rank } = standingOf(row.hundredths / 100, ladder);
  return {
    ...presentAccountRow(row),
    username: row.user.username,
    suspension: presentSuspension(actor, row.user),
    kyc_status: row.kycStatus,
    kyc_submitted_at: row.kycSubmittedAt?.toISOString() ?? null,
    points,
    rank: rank?.name ?? null,
    allowed_actions: allowedAccountActions(actor, row),
  };
}

export const guardiansMatching = (search?: string) =>
  matching(search, users.fullName, users.username, users.email);

export async function guardianList(
  ctx: Context,
  actor: Actor,
  query: InputOf<typeof listGuardians>["query"],
): Promise<ResponseOf<typeof listGuardians>> {
  const { q, search } = query;
  const chosen = and(
    q.kyc_status && inArray(kycStatus, q.kyc_status),
    q.skill &&
      (isAdmin(actor.role) ? arrayOverlaps(users.skills, q.skill) : NOTHING),
    holds(isNotNull(users.suspendedAt), q.is_suspended),
    ...within(users.createdAt, q.created_from, q.created_to),
    guardiansMatching(search),
  );
  const { rows, ...facts } = await pageOf(ctx.db, query, {
    select: selectGuardians(ctx, chosen).$dynamic(),
    sorts: {
      ...ACCOUNT_SORTS,
      points: hundredthsOf(users.id),
      kyc_submitted_at: sql`coalesce(${kycChecks.submittedAt}, '-infinity')`,
    },
    unique: users.id,
  });
  const ladder = await ladderOf(ctx);
  return {
    ...facts,
    userguardian: rows.map((row) => present(actor, row, ladder)),
  };
}

export async function guardianInFull(
  ctx: Context,
  actor: Actor,
  id: string,
): Promise<ManagedGuardian> {
  const [row] = await selectGuardians(ctx, eq(users.id, id));
  if (!row) throw notFound();
  const seesPapers = isAdmin(actor.role);
  const checks = seesPapers ? await checksOf(ctx, id) : [];
  const { wallet, earned } = await guardianBalances(ctx, id);
  const reports = (status: SQL) =>
    ctx.db.$count(findings, and(eq(findings.reporterId, id), status));
  const [referrer] = await ctx.db
    .select({ username: users.username })
    .from(users)
    .where(sql`${users.id} = ${row.user.referrerId}`);

  return {
    ...present(actor, row, await ladderOf(ctx)),
    profile: seesPapers ? presentProfile(row.user) : null,
    kyc: await Promise.all(checks.map((check) => presentCheck(ctx, check))),
    referred_by: referrer?.username ?? null,
    total_report: await reports(ne(findings.status, "draft")),
    total_report_accepted: await reports(
      inArray(findings.status, ACCEPTED_STATUSES),
    ),
    total_balance: wallet,
    total_earned: earned,
  };
}

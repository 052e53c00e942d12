import type {
  InputOf,
  listCandidates,
  listProgramMembers,
  ResponseOf,
} from "@ronda/contract";
import { isAssessment, standingOf, type Rank } from "@ronda/domain";
import {
  and,
  arrayOverlaps,
  desc,
  eq,
  gte,
  inArray,
  isNotNull,
  sql,
  type SQL,
} from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { matching, oneOf, pageOf } from "../../platform/database/lists";
import { isActiveGuardian } from "../accounts/account-records";
import { handleOf } from "../accounts/accounts.queries";
import { users } from "../accounts/accounts.table";
import { hundredthsOf } from "../ledger/ledger.queries";
import {
  findProgram,
  requireAction,
  versionById,
  type ProgramRecord,
} from "../programs/program-records";
import { rosterActionOf } from "../programs/programs.policy";
import { programVersions } from "../programs/programs.table";
import { ladderOf } from "../ranks/ranks.queries";
import {
  confidentialityAcceptances as acceptances,
  programMembers as members,
} from "./members.table";

const hundredths = hundredthsOf(users.id);
/** Anyone can be invited, so a company learns a name only by its bearer's consent. */
export const knownName = sql<string>`case when ${members.status} = 'accepted' then ${users.fullName} else ${handleOf(users.username)} end`;
const SORTS = { id: users.id, username: users.username, points: hundredths };

/** Staff offer an engagement's work, and its company learns only who took it. */
function knownTo(actor: Actor, { type }: ProgramRecord) {
  return actor.companyId && isAssessment(type)
    ? eq(members.status, "accepted")
    : undefined;
}

/** Users, each with their place in the program if they have one. */
function selectGuardians(ctx: Context, programId: string, condition?: SQL) {
  return ctx.db
    .select({
      _id: users.id,
      username: users.username,
      full_name: knownName,
      photo: users.photo,
      skills: users.skills,
      is_verified_kyc: users.isKycVerified,
      membership: members.status,
      invitedAt: members.createdAt,
      hundredths,
    })
    .from(users)
    .leftJoin(
      members,
      and(eq(members.userId, users.id), eq(members.programId, programId)),
    )
    .where(condition)
    .$dynamic();
}

function ranked<Row extends { hundredths: number }>(row: Row, ladder: Rank[]) {
  const { points, rank } = standingOf(row.hundredths / 100, ladder);
  return { ...row, points, rank: rank?.name ?? null };
}

export async function candidateList(
  ctx: Context,
  actor: Actor,
  { params, query }: InputOf<typeof listCandidates>,
): Promise<ResponseOf<typeof listCandidates>> {
  const program = await findProgram(ctx, actor, params.id);
  requireAction(actor, program, rosterActionOf(program));
  const { min_points, skill, is_verified_kyc } = query.q;
  const chosen = and(
    isActiveGuardian,
    matching(query.search?.replace(/^@/, ""), users.username),
    min_points && gte(hundredths, Math.min(...min_points) * 100),
    skill && arrayOverlaps(users.skills, skill),
    oneOf(users.isKycVerified, is_verified_kyc),
  );
  const { rows, ...facts } = await pageOf(ctx.db, query, {
    select: selectGuardians(ctx, program.id, chosen),
    sorts: SORTS,
    unique: users.id,
  });
  const rank = await ladderOf(ctx);
  return { ...facts, rank, guardian: rows.map((row) => ranked(row, rank)) };
}

export async function memberList(
  ctx: Context,
  actor: Actor,
  { params, query }: InputOf<typeof listProgramMembers>,
): Promise<ResponseOf<typeof listProgramMembers>> {
  const program = await findProgram(ctx, actor, params.id);
  const chosen = and(
    isNotNull(members.status),
    knownTo(actor, program),
    oneOf(members.status, query.q.membership),
    matching(query.search, users.username, knownName),
  );
  const { rows, ...facts } = await pageOf(ctx.db, query, {
    select: selectGuardians(ctx, program.id, chosen),
    sorts: { ...SORTS, invited_at: members.createdAt },
    unique: users.id,
  });
  const ladder = await ladderOf(ctx);
  const signed = await acceptancesOf(
    ctx,
    program,
    rows.map(({ _id }) => _id),
  );
  return {
    ...facts,
    member: rows.flatMap(({ membership, invitedAt, ...row }) =>
      membership && invitedAt
        ? {
            ...ranked(row, ladder),
            membership,
            invited_at: invitedAt.toISOString(),
            confidentiality:
              signed.find(({ userId }) => userId === row._id) ?? null,
          }
        : [],
    ),
  };
}

/** Those of the wording in force come first, then the latest. */
async function acceptancesOf(
  ctx: Context,
  program: { id: string; versionId: string },
  userIds: string[],
) {
  const { confidentialityDigest } = await versionById(ctx, program.versionId);
  const rows = await ctx.db
    .select({ acceptance: acceptances, version: programVersions.number })
    .from(acceptances)
    .innerJoin(programVersions, eq(programVersions.id, acceptances.versionId))
    .where(
      and(
        eq(acceptances.programId, program.id),
        inArray(acceptances.userId, userIds),
      ),
    )
    .orderBy(
      desc(eq(acceptances.digest, confidentialityDigest ?? "")),
      desc(acceptances.createdAt),
    );
  return rows.map(({ acceptance, version }) => ({
    userId: acceptance.userId,
    version,
    accepted_at: acceptance.createdAt.toISOString(),
    is_current: acceptance.digest === confidentialityDigest,
  }));
}

/** For a program that the actor can see. A guardian gets only their own entry. */
export function namedMembers(
  ctx: Context,
  actor: Actor,
  program: ProgramRecord,
) {
  return ctx.db
    .select({
      user_id: users.id,
      full_name: knownName,
      status: members.status,
    })
    .from(members)
    .innerJoin(users, eq(users.id, members.userId))
    .where(
      and(
        eq(members.programId, program.id),
        knownTo(actor, program),
        actor.role === "guardian" ? eq(users.id, actor.id) : undefined,
      ),
    )
    .orderBy(knownName);
}

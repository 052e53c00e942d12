import { ACCEPTED_STATUSES } from "@ronda/domain";
import { and, desc, eq, gt, gte, inArray, sql, type SQL } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Context } from "../../platform/context";
import { countWhere, sumWhere } from "../../platform/database/aggregates";
import { single } from "../../platform/database/db";
import { users } from "../accounts/accounts.table";
import {
  findingParticipants as participants,
  findings,
} from "../findings/findings.table";
import { hundredthsOf } from "../ledger/ledger.queries";
import {
  ledgerEntries as entries,
  ledgerLines as lines,
  pointTotals,
} from "../ledger/ledger.table";
import { isHiddenGuardian } from "./reputation.policy";

export interface Tally {
  /** All time, unless given. */
  since?: Date;
  /** Which findings count. */
  among?: SQL;
}

/** A finding's first award dates it, and every later correction too. */
const awards = alias(entries, "awards");
const isAward = and(
  eq(awards.findingId, findings.id),
  eq(awards.kind, "reward"),
);

/** Rows of a guardian and the hundredths that they have, if any. */
type Scores = SQL;

/** Every finding counts, and so do referrals. */
export function platformScores(period: string): Scores {
  return sql`select ${pointTotals.guardianId}, ${pointTotals.hundredths} from ${pointTotals} where ${eq(pointTotals.period, period)}`;
}

export function scoresAmong(ctx: Context, { since, among }: Tally): Scores {
  const earnedAt = sql`coalesce(${awards.createdAt}, ${entries.createdAt})`;
  return ctx.db
    .select({ guardianId: lines.ownerId, hundredths: sumWhere(lines.amount) })
    .from(lines)
    .innerJoin(entries, eq(entries.id, lines.entryId))
    .innerJoin(findings, eq(findings.id, entries.findingId))
    .leftJoin(awards, isAward)
    .where(
      and(
        eq(lines.kind, "points"),
        among,
        since && gte(earnedAt, since.toISOString()),
      ),
    )
    .groupBy(lines.ownerId)
    .getSQL();
}

const guardianId = sql`scores.guardian_id`;
const hundredths = sql`scores.hundredths`.mapWith(Number);
const boardOf = (scores: Scores) =>
  sql`(${scores}) as scores(guardian_id, hundredths)`;

/** Asked about the few who are hidden, so that a count joins no user. */
const isOnBoard = sql`${hundredths} > 0 and not exists (select from ${users} where ${and(eq(users.id, guardianId), isHiddenGuardian)})`;

function selectPlaces(
  ctx: Context,
  scores: Scores,
  position: SQL,
  condition?: SQL,
) {
  return ctx.db
    .select({
      id: users.id,
      username: sql<string>`${users.username}`,
      photo: users.photo,
      position: position.mapWith(Number),
      hundredths,
      lifetime: hundredthsOf(users.id),
    })
    .from(boardOf(scores))
    .innerJoin(users, eq(users.id, guardianId))
    .where(and(isOnBoard, condition));
}

export type Place = Awaited<ReturnType<typeof selectPlaces>>[number];

/** Guardians with equal points share a position. */
export function placesIn(
  ctx: Context,
  scores: Scores,
  span: { limit: number; offset: number },
) {
  return selectPlaces(
    ctx,
    scores,
    sql`rank() over (order by ${hundredths} desc)`,
  )
    .orderBy(desc(hundredths), users.username)
    .limit(span.limit)
    .offset(span.offset);
}

/** How many are on the board, and this user's place if they are among them. */
export async function standingIn(ctx: Context, scores: Scores, id: string) {
  const [own] = await selectPlaces(ctx, scores, sql`null`, eq(users.id, id));
  const { count, ahead } = single(
    await ctx.db
      .select({
        count: countWhere(),
        ahead: countWhere(gt(hundredths, own?.hundredths ?? 0)),
      })
      .from(boardOf(scores))
      .where(isOnBoard),
  );
  return { count, own: own ? { ...own, position: ahead + 1 } : null };
}

export const isAcceptedFinding = inArray(findings.status, [
  ...ACCEPTED_STATUSES,
]);

/** By guardian. One with no accepted finding is left out. */
export async function acceptedCounts(
  ctx: Context,
  guardianIds: string[],
  { since, among }: Tally,
) {
  // A finding that scores nothing has no award to date it.
  const acceptedAt = sql`coalesce(${awards.createdAt}, ${findings.submittedAt})`;
  const rows = await ctx.db
    .select({ guardianId: participants.userId, count: countWhere() })
    .from(participants)
    .innerJoin(findings, eq(findings.id, participants.findingId))
    .leftJoin(awards, isAward)
    .where(
      and(
        inArray(participants.userId, guardianIds),
        isAcceptedFinding,
        among,
        since && gte(acceptedAt, since.toISOString()),
      ),
    )
    .groupBy(participants.userId);
  return new Map(rows.map(({ guardianId, count }) => [guardianId, count]));
}

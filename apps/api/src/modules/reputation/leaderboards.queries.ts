import type {
  InputOf,
  LeaderboardRow,
  platformLeaderboard,
  programLeaderboard,
  ResponseOf,
} from "@ronda/contract";
import { standingOf } from "@ronda/domain";
import { and, eq, type SQL } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { pageFacts, spanOf } from "../../platform/database/lists";
import { invalid } from "../../platform/errors";
import { countableFindings } from "../findings/findings.policy";
import { findings } from "../findings/findings.table";
import { findProgram } from "../programs/program-records";
import { ladderOf } from "../ranks/ranks.queries";
import { periodName, periodStart } from "./periods";
import { isPublicFinding } from "./reputation.policy";
import {
  acceptedCounts,
  placesIn,
  platformScores,
  scoresAmong,
  standingIn,
  type Place,
  type Tally,
} from "./standings";

type BoardQuery = InputOf<typeof platformLeaderboard>["query"];

/** A total of points names no program, so every one counts towards it. */
export function platformBoard(ctx: Context, actor: Actor, query: BoardQuery) {
  const now = ctx.now();
  const scores = platformScores(periodName(query.period, now));
  const since = periodStart(query.period, now);
  return boardOf(ctx, actor, query, scores, { since, among: isPublicFinding });
}

export async function programBoard(
  ctx: Context,
  actor: Actor,
  query: InputOf<typeof programLeaderboard>["query"],
): Promise<ResponseOf<typeof programLeaderboard>> {
  if (!query.program && !actor.companyId) {
    throw invalid("program", { en: "Choose a program.", id: "Pilih program." });
  }
  const program = query.program
    ? await findProgram(ctx, actor, query.program)
    : undefined;
  const among = and(
    countableFindings(actor),
    program && eq(findings.programId, program.id),
  );
  const tally = { since: periodStart(query.period, ctx.now()), among };
  return boardOf(ctx, actor, query, scoresAmong(ctx, tally), tally);
}

async function boardOf(
  ctx: Context,
  actor: Actor,
  query: BoardQuery,
  scores: SQL,
  counted: Tally,
): Promise<ResponseOf<typeof platformLeaderboard>> {
  const places = await placesIn(ctx, scores, spanOf(query));
  const { count, own } = await standingIn(ctx, scores, actor.id);
  const ids = [...places, own].flatMap((place) => place?.id ?? []);
  const accepted = await acceptedCounts(ctx, ids, counted);
  const ladder = await ladderOf(ctx);

  const present = (place: Place): LeaderboardRow => ({
    position: place.position,
    username: place.username,
    photo: place.photo,
    rank: standingOf(place.lifetime / 100, ladder).rank?.name ?? null,
    points: place.hundredths / 100,
    findings: accepted.get(place.id) ?? 0,
  });
  return {
    ...pageFacts(query, count),
    leaderboard: places.map(present),
    own: own && present(own),
  };
}

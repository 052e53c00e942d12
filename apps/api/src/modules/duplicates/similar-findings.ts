import type { SimilarFinding } from "@ronda/contract";
import { and, desc, eq, gte, sql, type SQLWrapper } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { findFinding, type FindingRecord } from "../findings/finding-records";
import { rowsOf } from "../findings/findings.queries";
import { findings } from "../findings/findings.table";
import { findingRevisions as revisions } from "../receipts/receipts.table";
import { matchesSearch } from "../search/search-findings";
import { findingTexts as texts } from "../search/search.table";
import { couldBeOriginalOf } from "./originals";

/** They sum to 1. */
const WEIGHTS = {
  asset: 0.15,
  weakness: 0.2,
  title: 0.25,
  target: 0.15,
  text: 0.25,
};

/** A shared asset or weakness does not reach it without some shared words. */
const LIKELY = 0.4;

/** Comparing write-ups is dear, so only the best by all else get that far. */
const SHORTLIST = 200;
const COMPARED_CHARACTERS = 2000;
const SHOWN = 8;

export async function similarFindings(
  ctx: Context,
  actor: Actor,
  id: string,
  search: string | undefined,
): Promise<SimilarFinding[]> {
  const finding = await findFinding(ctx, actor, id);
  const ranking = await rank(ctx, actor, finding, search);
  const ids = ranking.map((ranked) => ranked.id);
  const rows = await rowsOf(ctx, actor, ids);
  return ranking.flatMap(({ id, likeness, isRevised }) =>
    rows
      .filter((row) => row._id === id)
      .map((row) => ({
        ...row,
        likeness: Math.round(likeness * 100) / 100,
        is_same_asset: row.asset?._id === finding.assetId,
        is_same_weakness: row.weakness?._id === finding.weakness,
        is_revised_since: isRevised,
      })),
  );
}

const weighted = (part: keyof typeof WEIGHTS, likeness: SQLWrapper) =>
  sql`${WEIGHTS[part]}::float8 * coalesce(${likeness}, 0)`;

function rank(
  { db }: Context,
  actor: Actor,
  finding: FindingRecord,
  search: string | undefined,
) {
  const atAGlance = sql.join(
    [
      weighted("asset", sql`(${findings.assetId} = ${finding.assetId})::int`),
      weighted(
        "weakness",
        sql`(${findings.weakness} = ${finding.weakness})::int`,
      ),
      weighted("title", sql`similarity(${findings.title}, ${finding.title})`),
      weighted(
        "target",
        sql`similarity(${findings.targetUrl}, ${finding.targetUrl})`,
      ),
    ],
    sql` + `,
  );
  const shortlist = db
    .select({
      id: findings.id,
      submittedAt: findings.submittedAt,
      glance: sql`${atAGlance}`.as("glance"),
    })
    .from(findings)
    .where(and(couldBeOriginalOf(actor, finding), matchesSearch(actor, search)))
    .orderBy(sql`glance desc`)
    .limit(SHORTLIST)
    .as("shortlist");

  const openingOf = (id: SQLWrapper | string) =>
    sql`(select left(${texts.text}, ${COMPARED_CHARACTERS}::int) from ${texts} where ${texts.findingId} = ${id} and ${texts.sourceId} = ${id})`;
  const itsId = sql`shortlist.id`;
  const text = weighted(
    "text",
    sql`similarity(${openingOf(itsId)}, ${openingOf(finding.id)})`,
  );
  const isLater = and(
    eq(revisions.findingId, itsId),
    gte(revisions.createdAt, finding.submittedAt ?? finding.createdAt),
  );

  return db
    .select({
      id: shortlist.id,
      likeness: sql`glance + ${text}`.mapWith(Number).as("likeness"),
      isRevised: sql<boolean>`exists (select from ${revisions} where ${isLater})`,
    })
    .from(shortlist)
    .orderBy(desc(sql`likeness`), shortlist.submittedAt)
    .limit(SHOWN)
    .then((ranking) =>
      ranking.filter(({ likeness }) => search || likeness >= LIKELY),
    );
}

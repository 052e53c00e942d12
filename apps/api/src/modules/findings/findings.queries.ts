import type {
  Finding,
  FindingRow,
  InputOf,
  listFindings,
  ResponseOf,
} from "@ronda/contract";
import { FINDING_STATUSES } from "@ronda/domain";
import { sql } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { pageOf } from "../../platform/database/lists";
import { appealOf } from "../appeals/appeal";
import { latestClocks } from "../clocks/clocks.presenter";
import { clocksOf, nextDueAt } from "../clocks/clocks.queries";
import { duplicateLinksOf } from "../duplicates/duplicate-links";
import { grantsFor } from "../ledger/ledger.queries";
import { revisionsOf } from "../receipts/receipts.queries";
import { sharesOf } from "../shares/shares.queries";
import { documentsOf, findFinding, findFindings } from "./finding-records";
import { chosenFindings } from "./findings.filters";
import { presentFindingRow } from "./findings.presenter";
import { findings } from "./findings.table";
import { timelineOf } from "./timeline";

const SORTS = {
  id: findings.id,
  created_at: findings.createdAt,
  submitted_at: sql`coalesce(${findings.submittedAt}, ${findings.createdAt})`,
  status_changed_at: findings.statusChangedAt,
  title: sql`lower(${findings.title})`,
  status: sql`array_position(array[${sql.join(
    [...FINDING_STATUSES].map((status) => sql`${status}::text`),
    sql`, `,
  )}], ${findings.status})`,
  cvss_score: sql`coalesce(${findings.cvssScore}, -1)`,
  due_at: nextDueAt,
};

type ListQuery = InputOf<typeof listFindings>["query"];

/** Ids alone, so that what is sorted and counted is narrow, and often only an index. */
export async function pageOfFindings(
  ctx: Context,
  actor: Actor,
  query: ListQuery,
) {
  const { rows, ...facts } = await pageOf(ctx.db, query, {
    select: ctx.db
      .select({ id: findings.id })
      .from(findings)
      .where(chosenFindings(ctx, actor, query))
      .$dynamic(),
    sorts: SORTS,
    unique: findings.id,
  });
  return { ...facts, ids: rows.map(({ id }) => id) };
}

export async function findingList(
  ctx: Context,
  actor: Actor,
  query: ListQuery,
): Promise<ResponseOf<typeof listFindings>> {
  const { ids, ...facts } = await pageOfFindings(ctx, actor, query);
  return { ...facts, bugbountyprogramreport: await rowsOf(ctx, actor, ids) };
}

/** Those of them that the actor may see, in the order given. */
export async function rowsOf(
  ctx: Context,
  actor: Actor,
  ids: string[],
): Promise<FindingRow[]> {
  if (!ids.length) return [];
  const records = await findFindings(ctx, actor, ids);
  const now = ctx.now();
  return records.map((finding) => presentFindingRow(actor, finding, now));
}

/** The answer of every call about one finding. */
export async function findingInFull(
  ctx: Context,
  actor: Actor,
  id: string,
): Promise<{ bugbountyprogramreport: Finding }> {
  const finding = await findFinding(ctx, actor, id);
  const now = ctx.now();
  return {
    bugbountyprogramreport: {
      ...presentFindingRow(actor, finding, now),
      ...(await documentsOf(ctx, finding)),
      ...(await timelineOf(ctx, actor, finding)),
      ...(await sharesOf(ctx, actor, finding, await grantsFor(ctx, [id]))),
      ...(await duplicateLinksOf(ctx, actor, finding)),
      target_url: finding.targetUrl,
      clocks: latestClocks(await clocksOf(ctx, id), now),
      revisions: await revisionsOf(ctx, finding),
      appeal: await appealOf(ctx, finding),
    },
  };
}

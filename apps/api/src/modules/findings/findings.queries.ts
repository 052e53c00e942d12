import type {
  Finding,
  InputOf,
  listFindings,
  ResponseOf,
} from "@ronda/contract";
import { FINDING_STATUSES } from "@ronda/domain";
import { and, eq, sql, type SQL } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { pageOf } from "../../platform/database/lists";
import { personColumns } from "../accounts/accounts.queries";
import { users } from "../accounts/accounts.table";
import { grantsFor } from "../ledger/ledger.queries";
import {
  documentsOf,
  findFinding,
  participantsOf,
  selectFindings,
} from "./finding-records";
import { chosenFindings } from "./findings.filters";
import { unlessInternal } from "./findings.policy";
import { presentEvent, presentFindingRow } from "./findings.presenter";
import { findingEvents, findings } from "./findings.table";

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
};

export async function findingList(
  ctx: Context,
  actor: Actor,
  query: InputOf<typeof listFindings>["query"],
): Promise<ResponseOf<typeof listFindings>> {
  const { rows, ...facts } = await pageOf(ctx.db, query, {
    select: selectFindings(ctx, actor, chosenFindings(actor, query)).$dynamic(),
    sorts: SORTS,
    unique: findings.id,
  });
  const grants = await grantsFor(
    ctx,
    rows.map(({ id }) => id),
  );
  return {
    ...facts,
    bugbountyprogramreport: rows.map((finding) =>
      presentFindingRow(actor, finding, grants, ctx.now()),
    ),
  };
}

/** The answer of every call about one finding. */
export async function findingInFull(
  ctx: Context,
  actor: Actor,
  id: string,
): Promise<{ bugbountyprogramreport: Finding }> {
  const finding = await findFinding(ctx, actor, id);
  const grants = await grantsFor(ctx, [id]);
  const events = await eventsWhere(ctx, actor, eq(findingEvents.findingId, id));
  return {
    bugbountyprogramreport: {
      ...presentFindingRow(actor, finding, grants, ctx.now()),
      ...(await documentsOf(ctx, finding)),
      target_url: finding.targetUrl,
      participants: await participantsOf(ctx, finding),
      thread: events.map(presentEvent),
    },
  };
}

/** `condition` must keep to a finding that the actor can see. */
export function eventsWhere(ctx: Context, actor: Actor, condition: SQL) {
  return ctx.db
    .select({ event: findingEvents, author: personColumns })
    .from(findingEvents)
    .leftJoin(users, eq(users.id, findingEvents.authorId))
    .where(and(condition, unlessInternal(actor, findingEvents.isInternal)))
    .orderBy(findingEvents.sequence);
}

import type { InputOf, listScans, ScanDetail } from "@ronda/contract";
import { FAILED_SCAN_DAYS } from "@ronda/domain";
import { and, eq, gte, inArray, isNotNull, sql } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { holds, matching, oneOf, pageOf } from "../../platform/database/lists";
import { addSeconds, DAY } from "../../platform/time";
import { companies } from "../accounts/accounts.table";
import { projects } from "../projects/projects.table";
import { findScan, selectScans } from "./scan-records";
import { presentScan } from "./scans.presenter";
import { scanLines, scans } from "./scans.table";

export async function scanDetail(
  ctx: Context,
  actor: Actor,
  id: string,
): Promise<ScanDetail> {
  const record = await findScan(ctx, actor, id);
  const lines = await ctx.db
    .select()
    .from(scanLines)
    .where(eq(scanLines.scanId, id))
    .orderBy(scanLines.sequence);
  return {
    ...presentScan(actor, record),
    introduced: record.scan.introduced,
    preview: record.scan.preview,
    log: lines.map(({ createdAt, isWarning, text }) => ({
      at: createdAt.toISOString(),
      is_warning: isWarning,
      text: text[actor.language],
    })),
  };
}

type ListQuery = InputOf<typeof listScans>["query"];

export function filteredScans(ctx: Context, q: ListQuery["q"]) {
  const since = addSeconds(ctx.now(), -FAILED_SCAN_DAYS * DAY);
  const failedLately = sql`${eq(scans.status, "failed")} and not ${scans.isCancelled} and ${gte(scans.finishedAt, since)}`;
  return and(
    oneOf(scans.projectId, q.project),
    oneOf(scans.status, q.status),
    holds(failedLately, q.recently_failed),
    oneOf(scans.engine, q.engine),
    oneOf(scans.isDryRun, q.dry_run ?? [false]),
    holds(
      isNotNull(scans.engine),
      q.kind?.map((kind) => kind === "engine"),
    ),
  );
}

export async function scanList(ctx: Context, actor: Actor, query: ListQuery) {
  const names = [scans.target, scans.fileName, projects.name];
  const chosen = and(
    filteredScans(ctx, query.q),
    matching(
      query.search,
      ...names,
      ...(actor.companyId ? [] : [companies.name]),
    ),
  );
  const { rows, ...facts } = await pageOf(ctx.db, query, {
    select: selectScans(ctx, actor, chosen),
    sorts: { id: scans.id, created_at: scans.createdAt },
    unique: scans.sequence,
  });
  return { ...facts, scan: rows.map((row) => presentScan(actor, row)) };
}

export async function shownScans(ctx: Context, actor: Actor, ids: string[]) {
  const rows = await selectScans(ctx, actor, inArray(scans.id, ids)).orderBy(
    scans.sequence,
  );
  return rows.map((row) => presentScan(actor, row));
}

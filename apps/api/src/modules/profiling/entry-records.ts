import type { ProfilingEntry } from "@ronda/contract";
import { isAddressKind, PROFILING_KINDS } from "@ronda/domain";
import { and, eq, getTableColumns, inArray, sql, type SQL } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { notFound } from "../../platform/errors";
import { handleOf } from "../accounts/accounts.queries";
import { users } from "../accounts/accounts.table";
import { visibleAssets } from "../assets/assets.policy";
import { assets } from "../assets/assets.table";
import type { ProgramRecord } from "../programs/program-records";
import {
  allowedEntryActions,
  profilingActions,
  visibleEntries,
} from "./profiling.policy";
import { profilingEntries as entries } from "./profiling.table";

export function selectEntries(
  ctx: Context,
  actor: Actor,
  program: ProgramRecord,
  condition?: SQL,
) {
  const inventory = ctx.db
    .select({ name: sql`lower(${assets.name})` })
    .from(assets)
    .where(and(eq(assets.companyId, program.companyId), visibleAssets(actor)));
  const isAddress = inArray(
    entries.kind,
    PROFILING_KINDS.filter(isAddressKind),
  );

  return ctx.db
    .select({
      ...getTableColumns(entries),
      reporter: handleOf(users.username),
      isAsset: sql<boolean>`(${isAddress} and ${inArray(entries.value, inventory)})`,
    })
    .from(entries)
    .innerJoin(users, eq(users.id, entries.reporterId))
    .where(and(visibleEntries(actor, program), condition));
}

export type EntryRecord = Awaited<ReturnType<typeof selectEntries>>[number];

/** All of them, in the order that they were reported, or a 404. */
export async function findEntries(
  ctx: Context,
  actor: Actor,
  program: ProgramRecord,
  ids: string[],
): Promise<EntryRecord[]> {
  const found = await selectEntries(
    ctx,
    actor,
    program,
    inArray(entries.id, ids),
  ).orderBy(entries.sequence);
  if (found.length < new Set(ids).size) throw notFound();
  return found;
}

export function presentEntries(
  actor: Actor,
  program: ProgramRecord,
  records: EntryRecord[],
): ProfilingEntry[] {
  const actions = profilingActions(actor, program);
  return records.map((entry) => ({
    _id: entry.id,
    kind: entry.kind,
    value: entry.value,
    masked_secret: entry.maskedSecret,
    source: entry.source,
    risk: entry.risk,
    notes: entry.notes,
    status: entry.status,
    reason: entry.reason,
    reporter: actor.role === "company" ? null : entry.reporter,
    is_asset: entry.isAsset,
    revision: entry.revision,
    created_at: entry.createdAt.toISOString(),
    allowed_actions: allowedEntryActions(actor, actions, entry),
  }));
}

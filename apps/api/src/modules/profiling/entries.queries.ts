import type { ProfilingEntryQuery, ProfilingSummary } from "@ronda/contract";
import { RISKS } from "@ronda/domain";
import { and, sql } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { countWhere } from "../../platform/database/aggregates";
import { matching, oneOf, pageOf } from "../../platform/database/lists";
import { findProgram, type ProgramRecord } from "../programs/program-records";
import { presentEntries, selectEntries } from "./entry-records";
import {
  profilingActions,
  requireProfiling,
  visibleEntries,
} from "./profiling.policy";
import { profilingEntries as entries } from "./profiling.table";

const SORTS = {
  id: entries.id,
  value: sql`lower(${entries.value})`,
  risk: sql`array_position(${sql.param([...RISKS])}::text[], ${entries.risk})`,
  created_at: entries.createdAt,
};

export async function entryList(
  ctx: Context,
  actor: Actor,
  programId: string,
  query: ProfilingEntryQuery,
) {
  const program = await findProgram(ctx, actor, programId);
  requireProfiling(actor, program, "read_entries");
  return pageOfEntries(ctx, actor, program, query);
}

export async function pageOfEntries(
  ctx: Context,
  actor: Actor,
  program: ProgramRecord,
  query: ProfilingEntryQuery,
) {
  const chosen = and(
    oneOf(entries.kind, query.q.kind),
    oneOf(entries.risk, query.q.risk),
    oneOf(entries.status, query.q.status),
    matching(query.search, entries.value, entries.source, entries.notes),
  );
  const { rows, ...facts } = await pageOf(ctx.db, query, {
    select: selectEntries(ctx, actor, program, chosen).$dynamic(),
    sorts: SORTS,
    unique: entries.sequence,
  });
  return { ...facts, entry: presentEntries(actor, program, rows) };
}

export async function summariseEntries(
  ctx: Context,
  actor: Actor,
  programId: string,
): Promise<ProfilingSummary> {
  const program = await findProgram(ctx, actor, programId);
  requireProfiling(actor, program, "count");
  const { kind, risk, status } = entries;
  const counts = await ctx.db
    .select({ kind, risk, status, count: countWhere() })
    .from(entries)
    .where(visibleEntries(actor, program))
    .groupBy(kind, risk, status)
    .orderBy(kind, risk, status);

  return {
    program: {
      _id: program.id,
      name: program.name,
      company_name: program.companyName,
      type: program.type,
      status: program.status,
    },
    counts,
    allowed_actions: profilingActions(actor, program),
  };
}

import {
  listFindings,
  listPrograms,
  writeFilters,
  type FindingRow,
  type ProgramBrief,
  type QueueHead,
} from "@ronda/contract";
import { audienceOf, findingPath, type ListFilters } from "@ronda/domain";
import type { z } from "zod";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { findingList } from "../findings/findings.queries";
import { pageOfPrograms } from "../programs/program-page";
import { unmetRequirements } from "../programs/programs.policy";

/** The query that a list would receive from its own page, for its first rows. */
export function firstOf<Query extends z.ZodType>(
  list: { query: Query },
  filters: ListFilters,
  sort: string,
  limit = 1,
): z.output<Query> {
  return list.query.parse({ q: writeFilters(filters), sort, limit });
}

export function headOf<Row>(
  count: number,
  [first]: Row[],
  describe: (row: Row) => QueueHead["oldest"],
): QueueHead {
  return { count, oldest: first ? describe(first) : null };
}

const FINDING_TIMES = {
  submitted_at: (row: FindingRow) => row.submitted_at,
  status_changed_at: (row: FindingRow) => row.status_changed_at,
  due_at: (row: FindingRow) => row.clock?.due_at,
};

export async function findingsHead(
  ctx: Context,
  actor: Actor,
  filters: ListFilters,
  sort: keyof typeof FINDING_TIMES,
) {
  const query = firstOf(listFindings, filters, sort);
  const list = await findingList(ctx, actor, query);
  return headOf(list.count, list.bugbountyprogramreport, (row) => ({
    title: row.title,
    at: FINDING_TIMES[sort](row) ?? row.created_at,
    path: findingPath(audienceOf(actor.role), row._id),
  }));
}

/** Without the list's scopes, funds and tallies, which a dashboard does not show. */
export async function firstPrograms(
  ctx: Context,
  actor: Actor,
  filters: ListFilters,
  sort: string,
  limit = 1,
): Promise<{ count: number; first: ProgramBrief[] }> {
  const query = firstOf(listPrograms, filters, sort, limit);
  const { count, rows } = await pageOfPrograms(ctx, actor, query);
  const first = rows.map((program) => ({
    _id: program.id,
    name: program.name,
    type: program.type,
    company_name: program.companyName,
    logo: program.logo,
    unmet_requirements: unmetRequirements(program),
    expired_at: program.expiredAt?.toISOString() ?? null,
    news: program.news,
    changed_at: program.changedAt.toISOString(),
  }));
  return { count, first };
}

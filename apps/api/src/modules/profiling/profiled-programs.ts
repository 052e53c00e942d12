import type { InputOf, listProfilingPrograms } from "@ronda/contract";
import { PUBLISHED_STATUSES, type ProfilingStatus } from "@ronda/domain";
import { and, eq, sql } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { countWhere } from "../../platform/database/aggregates";
import { matching, oneOf, pageOf } from "../../platform/database/lists";
import { companies } from "../accounts/accounts.table";
import { versionInForce } from "../programs/program-records";
import { visiblePrograms } from "../programs/programs.policy";
import { programs, programVersions } from "../programs/programs.table";
import { profilingEntries as entries } from "./profiling.table";

const counted = (status: ProfilingStatus) =>
  countWhere(eq(entries.status, status));

/** For staff. It holds nothing that finance may not see. */
export async function profiledPrograms(
  ctx: Context,
  actor: Actor,
  query: InputOf<typeof listProfilingPrograms>["query"],
) {
  const select = ctx.db
    .select({
      _id: programs.id,
      name: programVersions.name,
      company_name: companies.name,
      type: programs.type,
      status: programs.status,
      waiting: counted("waiting"),
      accepted: counted("accepted"),
      rejected: counted("rejected"),
    })
    .from(programs)
    .innerJoin(companies, eq(companies.id, programs.companyId))
    .innerJoin(programVersions, versionInForce)
    .leftJoin(entries, eq(entries.programId, programs.id))
    .where(
      and(
        visiblePrograms(actor),
        eq(programs.type, "profile"),
        oneOf(programs.status, PUBLISHED_STATUSES),
        oneOf(programs.status, query.q.status),
        matching(query.search, programVersions.name, companies.name),
      ),
    )
    .groupBy(programs.id, programVersions.id, companies.id);

  const { rows, ...facts } = await pageOf(ctx.db, query, {
    select: select.$dynamic(),
    sorts: {
      id: programs.id,
      name: sql`lower(${programVersions.name})`,
      waiting: counted("waiting"),
    },
    unique: programs.id,
  });
  const waiting = await ctx.db.$count(entries, eq(entries.status, "waiting"));
  return { ...facts, profiling: rows, waiting };
}

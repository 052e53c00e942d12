import type { Growth, InputOf, platformGrowth } from "@ronda/contract";
import { isAdmin, sum } from "@ronda/domain";
import { and, count, sql, type SQL } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { within } from "../../platform/database/lists";
import { invalid } from "../../platform/errors";
import { addSeconds, DAY } from "../../platform/time";
import { companies, users } from "../accounts/accounts.table";
import { visibleCompanies } from "../companies/company-records";
import { visibleFindings } from "../findings/findings.policy";
import { findings } from "../findings/findings.table";
import { isListedGuardian } from "../office/guardians.queries";
import { visiblePrograms } from "../programs/programs.policy";
import { programs } from "../programs/programs.table";

export async function growthOf(
  ctx: Context,
  actor: Actor,
  query: InputOf<typeof platformGrowth>["query"],
) {
  const { days, until = ctx.now() } = query;
  const { since = addSeconds(until, -days * DAY) } = query;
  if (since > until) {
    throw invalid("since", {
      en: "The period must start before it ends.",
      id: "Awal periode harus sebelum akhirnya.",
    });
  }
  const start = since.getTime() / 1000;
  const end = (until.getTime() + 1) / 1000;

  async function added(time: PgColumn, isListed?: SQL): Promise<Growth> {
    const rows = await ctx.db
      .select({
        day: sql<number>`width_bucket(date_part('epoch', ${time}), ${start}::float8, ${end}::float8, ${days}::int)`,
        count: count(),
      })
      .from(time.table)
      .where(and(isListed, ...within(time, [since], [until])))
      .groupBy(sql`1`);
    const counts = new Map(rows.map((row) => [row.day, row.count]));
    return {
      count: sum([...counts.values()]),
      by_day: Array.from({ length: days }, (_, at) => counts.get(at + 1) ?? 0),
    };
  }

  return {
    companies: await added(companies.createdAt, visibleCompanies(actor)),
    guardians: await added(users.createdAt, isListedGuardian),
    programs: await added(programs.createdAt, visiblePrograms(actor)),
    findings: isAdmin(actor.role)
      ? await added(findings.submittedAt, visibleFindings(actor))
      : null,
  };
}

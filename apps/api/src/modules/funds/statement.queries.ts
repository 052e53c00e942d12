import type {
  companyStatement,
  CompanyStatement,
  InputOf,
  ResponseOf,
  StatementLine,
} from "@ronda/contract";
import type { EntryKind } from "@ronda/domain";
import { and, eq, gte, inArray, lt, sql, type SQL } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { matching, oneOf, pageOf } from "../../platform/database/lists";
import { malformed } from "../../platform/errors";
import { addSeconds, DAY, jakartaMidnight } from "../../platform/time";
import { findCompany } from "../companies/company-records";
import { findings } from "../findings/findings.table";
import {
  entryReference,
  headingColumns,
  presentHeading,
} from "../ledger/entry-links";
import {
  isHeldBy,
  negated,
  REWARD_ENTRIES,
  totalOf,
  totalWhere,
} from "../ledger/ledger.queries";
import {
  ledgerEntries as entries,
  ledgerLines as lines,
} from "../ledger/ledger.table";
import { versionInForce } from "../programs/program-records";
import { programs, programVersions } from "../programs/programs.table";

export type StatementQuery = InputOf<typeof companyStatement>["query"];
type Period = Pick<StatementQuery, "from" | "to">;

export async function statementOf(
  ctx: Context,
  actor: Actor,
  companyId: string,
  query: StatementQuery,
): Promise<ResponseOf<typeof companyStatement>> {
  const { name } = await findCompany(ctx, actor, companyId);
  const { from, to } = query;
  const totals = await totalsOf(ctx, companyId, query);
  return {
    statement: { company: { _id: companyId, name }, from, to, ...totals },
    ...(await linesOf(ctx, actor, companyId, query)),
  };
}

function boundsOf({ from, to }: Period) {
  if (from > to) {
    const text = {
      en: "The period ends before it begins.",
      id: "Periode berakhir sebelum dimulai.",
    };
    throw malformed([{ field: "to", text }]);
  }
  return {
    isSince: gte(entries.createdAt, jakartaMidnight(from)),
    isUntil: lt(entries.createdAt, addSeconds(jakartaMidnight(to), DAY)),
  };
}

async function totalsOf(
  ctx: Context,
  companyId: string,
  period: Period,
): Promise<Omit<CompanyStatement, "company" | keyof Period>> {
  const { isSince, isUntil } = boundsOf(period);
  const held = (condition: SQL) => totalWhere(condition, "funds", "budget");
  const movedBy = (...kinds: EntryKind[]) =>
    totalWhere(
      sql`${isSince} and ${inArray(entries.kind, kinds)}`,
      "funds",
      "budget",
      "fees",
    );
  return single(
    await ctx.db
      .select({
        opening: held(sql`not ${isSince}`),
        top_ups: movedBy("top_up", "funding"),
        rewards: movedBy(...REWARD_ENTRIES),
        bonuses: movedBy("bonus"),
        fees: negated(totalWhere(isSince, "fees")),
        refunds: movedBy("refund"),
        adjustments: movedBy("adjustment", "engagement_credit"),
        closing: totalOf("funds", "budget"),
        owed: negated(totalOf("arrears")),
      })
      .from(lines)
      .innerJoin(entries, eq(entries.id, lines.entryId))
      .where(and(isHeldBy(companyId), isUntil)),
  );
}

async function linesOf(
  ctx: Context,
  actor: Actor,
  companyId: string,
  query: StatementQuery,
) {
  const { isSince, isUntil } = boundsOf(query);
  const { q, search } = query;
  const anyLine = (condition?: SQL) => condition && sql`bool_or(${condition})`;
  const select = ctx.db
    .select({
      heading: headingColumns(actor),
      available: totalOf("funds"),
      allocated: totalOf("budget"),
      owed: negated(totalOf("arrears")),
      fee: negated(totalOf("fees")),
      // An entry concerns one program at most.
      programId: sql<string | null>`max(${programs.id}::text)`,
      programName: sql<string>`max(${programVersions.name})`,
    })
    .from(lines)
    .innerJoin(entries, eq(entries.id, lines.entryId))
    .leftJoin(findings, eq(findings.id, entries.findingId))
    .leftJoin(programs, eq(programs.id, lines.ownerId))
    .leftJoin(programVersions, versionInForce)
    .where(
      and(isHeldBy(companyId), isSince, isUntil, oneOf(entries.kind, q.kind)),
    )
    .groupBy(entries.id, findings.id)
    .having(
      and(
        anyLine(oneOf(programs.id, q.program)),
        anyLine(
          matching(search, entryReference, entries.note, programVersions.name),
        ),
      ),
    );
  const { rows, ...facts } = await pageOf(ctx.db, query, {
    select: select.$dynamic(),
    sorts: { id: entries.id, created_at: entries.createdAt },
    unique: entries.sequence,
  });
  const line = rows.map(
    ({ heading, programId, programName, ...amounts }): StatementLine => ({
      ...presentHeading(actor, heading),
      ...amounts,
      program: programId ? { _id: programId, name: programName } : null,
    }),
  );
  return { ...facts, line };
}

import type {
  InputOf,
  ResponseOf,
  walletHistory,
  WalletEntry,
} from "@ronda/contract";
import { sum } from "@ronda/domain";
import { and, eq, inArray, sql } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { matching, oneOf, pageOf, within } from "../../platform/database/lists";
import { findings } from "../findings/findings.table";
import { GUARDIAN_MONEY } from "../ledger/accounts";
import {
  guardianBalances,
  negated,
  programFunds,
  totalOf,
  type ProgramFunds,
} from "../ledger/ledger.queries";
import {
  ledgerEntries as entries,
  ledgerLines as lines,
} from "../ledger/ledger.table";
import { visiblePrograms } from "../programs/programs.policy";
import { programs, programVersions } from "../programs/programs.table";

export async function incomeOf(ctx: Context, actor: Actor) {
  const { wallet, owed, debt, earned } = await guardianBalances(ctx, actor.id);
  return {
    total_balance: wallet,
    total_owed: owed,
    total_debt: debt,
    total_earned: earned,
  };
}

export async function historyOf(
  ctx: Context,
  actor: Actor,
  query: InputOf<typeof walletHistory>["query"],
): Promise<ResponseOf<typeof walletHistory>> {
  const select = ctx.db
    .select({
      id: entries.id,
      kind: entries.kind,
      createdAt: entries.createdAt,
      findingId: entries.findingId,
      title: findings.title,
      programName: programVersions.name,
      amount: totalOf("wallet"),
      owed: totalOf("owed"),
      debt: negated(totalOf("debt")),
      hundredths: totalOf("points"),
    })
    .from(lines)
    .innerJoin(entries, eq(entries.id, lines.entryId))
    .leftJoin(findings, eq(findings.id, entries.findingId))
    .leftJoin(programVersions, eq(programVersions.id, findings.versionId))
    .where(
      and(
        eq(lines.ownerId, actor.id),
        oneOf(entries.kind, query.q.kind),
        ...within(entries.createdAt, query.q.created_from, query.q.created_to),
        matching(query.search, findings.title, programVersions.name),
      ),
    )
    .groupBy(entries.id, findings.id, programVersions.id)
    .having(sql`bool_or(${inArray(lines.kind, [...GUARDIAN_MONEY])})`);

  const { rows, ...facts } = await pageOf(ctx.db, query, {
    select: select.$dynamic(),
    unique: entries.sequence,
    sorts: { id: entries.id, created_at: entries.createdAt },
  });
  return {
    ...facts,
    history: rows.map((row) => ({
      _id: row.id,
      kind: row.kind as WalletEntry["kind"],
      amount: row.amount,
      owed: row.owed,
      debt: row.debt,
      points: row.hundredths / 100,
      finding: row.findingId
        ? {
            _id: row.findingId,
            title: row.title ?? "",
            program_name: row.programName ?? "",
          }
        : null,
      created_at: row.createdAt.toISOString(),
    })),
  };
}

export async function budgetsOf(
  ctx: Context,
  actor: Actor,
): Promise<ProgramFunds> {
  const visible = ctx.db
    .select({ id: programs.id })
    .from(programs)
    .where(visiblePrograms(actor));
  const funds = [...(await programFunds(ctx, visible)).values()];
  const total = (key: keyof ProgramFunds) => sum(funds.map((one) => one[key]));
  return {
    available: total("available"),
    paid: total("paid"),
    owed: total("owed"),
  };
}

import type {
  InputOf,
  ResponseOf,
  walletHistory,
  WalletEntry,
} from "@ronda/contract";
import { percentOf, sum } from "@ronda/domain";
import { and, eq, inArray, or, sql } from "drizzle-orm";
import { can, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { matching, oneOf, pageOf, within } from "../../platform/database/lists";
import { findings } from "../findings/findings.table";
import { readInstallation } from "../installation/settings";
import { GUARDIAN_MONEY } from "../ledger/accounts";
import { WITHDRAWAL_ENTRIES } from "../ledger/entry-links";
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
import { versionInForce } from "../programs/program-records";
import { visiblePrograms } from "../programs/programs.policy";
import { programs, programVersions } from "../programs/programs.table";

export async function incomeOf(ctx: Context, actor: Actor) {
  const balances = await guardianBalances(ctx, actor.id);
  const { minimumWithdrawal, withholdingRate } = await readInstallation(ctx);
  return {
    total_balance: balances.wallet,
    total_owed: balances.owed,
    total_debt: balances.debt,
    total_earned: balances.earned,
    total_withdrawing: balances.withdrawing,
    total_withheld: balances.withheld,
    minimum_withdrawal: minimumWithdrawal,
    withholding_rate: percentOf(withholdingRate),
  };
}

export async function historyOf(
  ctx: Context,
  actor: Actor,
  query: InputOf<typeof walletHistory>["query"],
): Promise<ResponseOf<typeof walletHistory>> {
  // An API token may read the wallet alone, and a title can give away what is unfixed.
  const title = can(actor, "finding:read")
    ? findings.title
    : findings.reference;
  const select = ctx.db
    .select({
      id: entries.id,
      kind: entries.kind,
      createdAt: entries.createdAt,
      findingId: entries.findingId,
      sourceId: entries.sourceId,
      reference: entries.reference,
      note: entries.note,
      engagementId: programs.id,
      title,
      programName: programVersions.name,
      amount: totalOf("wallet"),
      owed: totalOf("owed"),
      debt: negated(totalOf("debt")),
      withheld: totalOf("withheld"),
      hundredths: totalOf("points"),
    })
    .from(lines)
    .innerJoin(entries, eq(entries.id, lines.entryId))
    .leftJoin(findings, eq(findings.id, entries.findingId))
    .leftJoin(
      programs,
      and(
        eq(entries.kind, "engagement_fee"),
        eq(programs.id, entries.sourceId),
      ),
    )
    .leftJoin(
      programVersions,
      or(eq(programVersions.id, findings.versionId), versionInForce),
    )
    .where(
      and(
        eq(lines.ownerId, actor.id),
        oneOf(entries.kind, query.q.kind),
        ...within(entries.createdAt, query.q.created_from, query.q.created_to),
        matching(query.search, title, programVersions.name, entries.reference),
      ),
    )
    .groupBy(entries.id, findings.id, programs.id, programVersions.id)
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
      withheld: row.withheld,
      points: row.hundredths / 100,
      finding: row.findingId
        ? {
            _id: row.findingId,
            title: row.title ?? "",
            program_name: row.programName ?? "",
          }
        : null,
      engagement: row.engagementId
        ? { _id: row.engagementId, name: row.programName ?? "" }
        : null,
      withdrawal:
        row.sourceId && WITHDRAWAL_ENTRIES.includes(row.kind)
          ? { _id: row.sourceId, reference: row.reference ?? "" }
          : null,
      note: row.note,
      created_at: row.createdAt.toISOString(),
    })),
  };
}

export async function budgetsOf(ctx: Context, actor: Actor) {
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

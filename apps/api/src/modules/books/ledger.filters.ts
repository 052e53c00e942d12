import type { InputOf, ledgerTotals } from "@ronda/contract";
import { and, eq, gt, inArray, lt, or, type SQL } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { matching, oneOf, within } from "../../platform/database/lists";
import { MONEY_ACCOUNTS } from "../ledger/accounts";
import { entryReference } from "../ledger/entry-links";
import { isHeldBy } from "../ledger/ledger.queries";
import {
  ledgerEntries as entries,
  ledgerLines as lines,
} from "../ledger/ledger.table";

export type LedgerFilters = InputOf<typeof ledgerTotals>["query"];

export const isMoney = inArray(lines.kind, MONEY_ACCOUNTS);

/** Of the bank's lines. What comes in is drawn from that account. */
export const FLOWS = { in: lt(lines.amount, 0), out: gt(lines.amount, 0) };

/** Shared by the list, its totals and its export. Joins findings. */
export function chosenEntries(ctx: Context, { q, search }: LedgerFilters) {
  const hasLine = (...conditions: (SQL | undefined)[]) =>
    inArray(
      entries.id,
      ctx.db
        .select({ id: lines.entryId })
        .from(lines)
        .where(and(...conditions)),
    );
  return and(
    hasLine(
      isMoney,
      oneOf(lines.kind, q.account),
      or(...(q.owner ?? []).map(isHeldBy)),
    ),
    q.flow &&
      hasLine(eq(lines.kind, "bank"), or(...q.flow.map((way) => FLOWS[way]))),
    oneOf(entries.kind, q.kind),
    ...within(entries.createdAt, q.created_from, q.created_to),
    matching(search, entryReference, entries.note),
  );
}

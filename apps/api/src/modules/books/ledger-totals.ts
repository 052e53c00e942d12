import type { ledgerTotals, ResponseOf } from "@ronda/contract";
import { and, eq, inArray } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { findings } from "../findings/findings.table";
import { negated, totalOf, totalWhere } from "../ledger/ledger.queries";
import {
  ledgerEntries as entries,
  ledgerLines as lines,
} from "../ledger/ledger.table";
import { chosenEntries, FLOWS, type LedgerFilters } from "./ledger.filters";

export async function totalsOf(
  ctx: Context,
  filters: LedgerFilters,
): Promise<ResponseOf<typeof ledgerTotals>> {
  return single(
    await ctx.db
      .select({
        money_in: negated(totalWhere(FLOWS.in, "bank")),
        money_out: totalWhere(FLOWS.out, "bank"),
        net: negated(totalOf("bank")),
        fees: totalOf("fees"),
      })
      .from(lines)
      .innerJoin(entries, eq(entries.id, lines.entryId))
      .leftJoin(findings, eq(findings.id, entries.findingId))
      .where(
        and(inArray(lines.kind, ["bank", "fees"]), chosenEntries(ctx, filters)),
      ),
  );
}

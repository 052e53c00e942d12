import type { ResponseOf, yearlyStatement } from "@ronda/contract";
import { sum, type AccountKind, type EntryKind } from "@ronda/domain";
import { eq, inArray, sql } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { JAKARTA_OFFSET, jakartaYearOf } from "../../platform/time";
import { findUser } from "../accounts/account-records";
import { readInstallation } from "../installation/settings";
import { verifiedNameOf } from "../kyc/kyc-records";
import { WITHDRAWAL_ENTRIES } from "../ledger/entry-links";
import {
  negated,
  REWARD_ENTRIES,
  totalOf,
  totalWhere,
} from "../ledger/ledger.queries";
import {
  ledgerEntries as entries,
  ledgerLines as lines,
} from "../ledger/ledger.table";

/** What is the guardian's, as opposed to promised or taxed. */
const HELD: AccountKind[] = ["wallet", "debt", "withdrawing"];

const inJakarta = (part: "year" | "month") =>
  sql`extract(${sql.raw(part)} from ${entries.createdAt} at time zone 'UTC' + ${sql.raw(`interval '${JAKARTA_OFFSET} seconds'`)})`.mapWith(
    Number,
  );

function monthsOf(ctx: Context, guardianId: string) {
  const movedBy = (...kinds: EntryKind[]) =>
    totalWhere(inArray(entries.kind, kinds), ...HELD, "withheld");
  return ctx.db
    .select({
      year: inJakarta("year"),
      month: inJakarta("month"),
      rewards: movedBy(...REWARD_ENTRIES),
      bonuses: movedBy("bonus"),
      fees: movedBy("engagement_fee"),
      withheld: negated(totalOf("withheld")),
      adjustments: movedBy("adjustment"),
      paidOut: movedBy(...WITHDRAWAL_ENTRIES),
      held: totalOf(...HELD),
      owed: totalOf("owed"),
    })
    .from(lines)
    .innerJoin(entries, eq(entries.id, lines.entryId))
    .where(eq(lines.ownerId, guardianId))
    .groupBy(inJakarta("year"), inJakarta("month"));
}

type Month = Awaited<ReturnType<typeof monthsOf>>[number];

const total = (months: Month[], key: keyof Month) =>
  sum(months.map((month) => month[key]));

const movementsIn = (months: Month[]) => ({
  rewards: total(months, "rewards"),
  bonuses: total(months, "bonuses"),
  engagement_fees: total(months, "fees"),
  withheld: total(months, "withheld"),
  adjustments: total(months, "adjustments"),
  paid_out: total(months, "paidOut"),
});

export async function statementForYear(
  ctx: Context,
  actor: Actor,
  asked?: number,
): Promise<ResponseOf<typeof yearlyStatement>> {
  const thisYear = jakartaYearOf(ctx.now());
  const year = asked ?? thisYear;
  const all = await monthsOf(ctx, actor.id);
  const until = (last: number) => all.filter((month) => month.year <= last);
  const during = all.filter((month) => month.year === year);
  const firstYear = Math.min(thisYear, ...all.map((month) => month.year));
  const { fullName, username } = await findUser(ctx, actor.id);
  return {
    statement: {
      ...movementsIn(during),
      year,
      name: (await verifiedNameOf(ctx, actor.id)) ?? fullName,
      username,
      issuer: (await readInstallation(ctx)).legalName,
      opening: total(until(year - 1), "held"),
      closing: total(until(year), "held"),
      owed: total(until(year), "owed"),
      months: Array.from({ length: 12 }, (_, index) =>
        movementsIn(during.filter(({ month }) => month === index + 1)),
      ),
    },
    years: Array.from(
      { length: thisYear - firstYear + 1 },
      (_, back) => thisYear - back,
    ),
  };
}

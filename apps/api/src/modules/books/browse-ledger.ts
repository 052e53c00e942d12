import type { InputOf, LedgerEntry, listLedger } from "@ronda/contract";
import { and, eq, inArray, sql } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { inBatches } from "../../platform/database/batches";
import { pageOf } from "../../platform/database/lists";
import { namedColumns } from "../accounts/accounts.queries";
import { companies, users } from "../accounts/accounts.table";
import { findings } from "../findings/findings.table";
import { headingColumns, presentHeading } from "../ledger/entry-links";
import {
  ledgerEntries as entries,
  ledgerLines as lines,
} from "../ledger/ledger.table";
import { versionInForce } from "../programs/program-records";
import { programs, programVersions } from "../programs/programs.table";
import { chosenEntries, isMoney } from "./ledger.filters";

export async function ledgerPage(
  ctx: Context,
  actor: Actor,
  query: InputOf<typeof listLedger>["query"],
) {
  const select = ctx.db
    .select({ heading: headingColumns(actor), doer: namedColumns(users) })
    .from(entries)
    .leftJoin(findings, eq(findings.id, entries.findingId))
    .leftJoin(users, eq(users.id, entries.actorId))
    .where(chosenEntries(ctx, query));
  const { rows, ...facts } = await pageOf(ctx.db, query, {
    select: select.$dynamic(),
    sorts: { id: entries.id, created_at: entries.createdAt },
    unique: entries.sequence,
  });

  const entry: LedgerEntry[] = [];
  await inBatches(rows, async (batch) => {
    const all = await linesOf(
      ctx,
      batch.map(({ heading }) => heading._id),
    );
    for (const { heading, doer } of batch) {
      const its = all.filter(({ entryId }) => entryId === heading._id);
      entry.push({
        ...presentHeading(actor, heading),
        actor: doer,
        lines: its,
      });
    }
  });
  return { ...facts, entry };
}

type Owner = LedgerEntry["lines"][number]["owner"];

async function linesOf(ctx: Context, entryIds: string[]) {
  const rows = await ctx.db
    .select({
      entryId: lines.entryId,
      account: lines.kind,
      amount: lines.amount,
      ownerId: lines.ownerId,
      name: sql<string>`coalesce(${companies.name}, ${programVersions.name}, ${users.fullName})`,
      type: sql<NonNullable<Owner>["type"] | null>`case
        when ${companies.id} is not null then 'company'
        when ${programs.id} is not null then 'program'
        when ${users.id} is not null then 'guardian' end`,
    })
    .from(lines)
    .leftJoin(companies, eq(companies.id, lines.ownerId))
    .leftJoin(programs, eq(programs.id, lines.ownerId))
    .leftJoin(programVersions, versionInForce)
    .leftJoin(users, eq(users.id, lines.ownerId))
    .where(and(inArray(lines.entryId, entryIds), isMoney))
    .orderBy(lines.amount, lines.kind);
  return rows.map(({ ownerId: _id, name, type, ...line }) => ({
    ...line,
    owner: type && { _id, name, type },
  }));
}

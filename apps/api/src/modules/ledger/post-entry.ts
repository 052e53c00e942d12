import { and, eq, ne, or } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { ACCOUNT_KINDS, type Account } from "./accounts";
import { ledgerAccounts, ledgerEntries, ledgerLines } from "./ledger.table";

export type Line = Account & { amount: number };

type Entry = Pick<typeof ledgerEntries.$inferInsert, "kind" | "findingId"> & {
  lines: Line[];
};

/**
 * Opens and locks accounts until the transaction ends. Call it once, for all
 * that will be touched, before reading a balance that a decision rests on.
 * Everyone takes them in one order, so no two transactions deadlock.
 */
export async function lockAccounts(ctx: Context, accounts: Account[]) {
  const name = ({ ownerId, kind }: Account) => `${ownerId} ${kind}`;
  await ctx.db
    .insert(ledgerAccounts)
    .values(
      accounts
        .toSorted((a, b) => (name(a) < name(b) ? -1 : 1))
        .map(({ ownerId, kind }) => ({
          ownerId,
          kind,
          ...ACCOUNT_KINDS[kind],
        })),
    )
    .onConflictDoNothing();

  const named = accounts.map(({ ownerId, kind }) =>
    and(eq(ledgerAccounts.ownerId, ownerId), eq(ledgerAccounts.kind, kind)),
  );
  await ctx.db
    .select({ kind: ledgerAccounts.kind })
    .from(ledgerAccounts)
    .where(and(or(...named), ne(ledgerAccounts.sign, 0)))
    .orderBy(ledgerAccounts.ownerId, ledgerAccounts.kind)
    .for("no key update");
}

/** The only way into the ledger. An entry that moves nothing is not written. */
export async function postEntry(
  ctx: Context,
  actor: Actor,
  { lines, ...entry }: Entry,
): Promise<void> {
  const moving = lines.filter((line) => line.amount !== 0);
  if (!moving.length) return;

  await ctx.db.transaction(async () => {
    await lockAccounts(ctx, moving);
    const { id: entryId } = single(
      await ctx.db
        .insert(ledgerEntries)
        .values({ ...entry, actorId: actor.id, createdAt: ctx.now() })
        .returning(),
    );
    await ctx.db
      .insert(ledgerLines)
      .values(moving.map((line) => ({ ...line, entryId })));
  });
}

import type {
  BankAccount,
  Destination,
  InputOf,
  listBankAccounts,
} from "@ronda/contract";
import { bankOf, WITHDRAWAL_STEPS } from "@ronda/domain";
import {
  and,
  eq,
  exists,
  getTableColumns,
  inArray,
  type SQL,
} from "drizzle-orm";
import { allowedOf, isInPerson, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { matching, pageOf } from "../../platform/database/lists";
import { sealed } from "../../platform/sealed";
import { withdrawals } from "../withdrawals/withdrawals.table";
import { bankAccounts, type DestinationRow } from "./bank-accounts.table";

export const accountNumbers = sealed("bank account number");

export function selectOwnAccounts(ctx: Context, actor: Actor, condition?: SQL) {
  const cancellable = ctx.db
    .select({ id: withdrawals.id })
    .from(withdrawals)
    .where(
      and(
        eq(withdrawals.userId, actor.id),
        eq(withdrawals.fingerprint, bankAccounts.fingerprint),
        inArray(withdrawals.status, WITHDRAWAL_STEPS.cancel.from),
      ),
    );
  return ctx.db
    .select({
      ...getTableColumns(bankAccounts),
      isInUse: exists(cancellable).mapWith(Boolean),
    })
    .from(bankAccounts)
    .where(and(eq(bankAccounts.userId, actor.id), condition));
}

type OwnAccount = Awaited<ReturnType<typeof selectOwnAccounts>>[number];

export async function bankAccountList(
  ctx: Context,
  actor: Actor,
  query: InputOf<typeof listBankAccounts>["query"],
) {
  const chosen = matching(
    query.search,
    bankAccounts.holderName,
    bankAccounts.lastDigits,
  );
  const { rows, ...facts } = await pageOf(ctx.db, query, {
    select: selectOwnAccounts(ctx, actor, chosen).$dynamic(),
    sorts: { id: bankAccounts.id, created_at: bankAccounts.createdAt },
    unique: bankAccounts.sequence,
  });
  return {
    ...facts,
    bankaccount: rows.map((row) => presentAccount(actor, row)),
  };
}

export function presentAccount(actor: Actor, row: OwnAccount): BankAccount {
  return {
    ...presentDestination(row),
    _id: row.id,
    created_at: row.createdAt.toISOString(),
    allowed_actions: allowedOf({
      remove: !row.isInUse && isInPerson(actor),
    }),
  };
}

export function presentDestination(row: DestinationRow): Destination {
  return {
    bank_code: row.bankCode,
    bank_name: bankOf(row.bankCode)?.name ?? row.bankCode,
    masked_number: `•••• ${row.lastDigits}`,
    holder_name: row.holderName,
    is_unusual_length: row.isUnusualLength,
  };
}

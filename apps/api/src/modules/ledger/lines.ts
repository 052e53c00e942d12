import { changeOf, sum, type AccountKind, type Movement } from "@ronda/domain";
import type { Context } from "../../platform/context";
import { guardianBalances } from "./ledger.queries";
import type { Line } from "./post-entry";

type Account = Omit<Line, "amount">;

export const account = (kind: AccountKind, ownerId: string): Account => ({
  kind,
  ownerId,
});

export function transfer(amount: number, from: Account, to: Account): Line[] {
  return [
    { ...from, amount: -amount },
    { ...to, amount },
  ];
}

/** A guardian's side of an amount: into their wallet, less what repays their debt. */
export async function walletLines(
  ctx: Context,
  amount: number,
  ownerId: string,
): Promise<Line[]> {
  const { wallet, debt } = changeOf(
    await guardianBalances(ctx, ownerId),
    amount,
  );
  return [
    { kind: "wallet", ownerId, amount: wallet },
    { kind: "debt", ownerId, amount: -debt },
  ];
}

export async function intoWallet(
  ctx: Context,
  amount: number,
  from: Account,
  ownerId: string,
): Promise<Line[]> {
  return [
    { ...from, amount: -amount },
    ...(await walletLines(ctx, amount, ownerId)),
  ];
}

/** A program's side of a settlement, and each guardian's. */
export function settlementLines(
  programId: string,
  plan: {
    fee: number;
    parts: { stake: { userId: string }; movement: Movement }[];
  },
): Line[] {
  const total = (of: (movement: Movement) => number) =>
    sum(plan.parts.map(({ movement }) => of(movement)));
  const paid = total(({ wallet, debt, withheld }) => wallet - debt + withheld);
  return [
    { kind: "budget", ownerId: programId, amount: -paid - plan.fee },
    { kind: "fees", ownerId: programId, amount: plan.fee },
    { kind: "arrears", ownerId: programId, amount: -total(({ owed }) => owed) },
    ...plan.parts.flatMap(
      ({ stake: { userId: ownerId }, movement }): Line[] => [
        { kind: "wallet", ownerId, amount: movement.wallet },
        { kind: "debt", ownerId, amount: -movement.debt },
        { kind: "owed", ownerId, amount: movement.owed },
        { kind: "withheld", ownerId, amount: movement.withheld },
      ],
    ),
  ];
}

import { sum } from "./money";

/** One guardian's part in one finding, in rupiah. */
export interface Stake {
  /** What the finding should have granted them, less what it has. */
  difference: number;
  /** What this finding has granted and not yet paid. */
  owed: number;
  wallet: number;
  /** What they must repay, from earlier corrections. */
  debt: number;
}

/** Changes to a guardian's balances. */
export type Movement = Omit<Stake, "difference">;

/**
 * How to bring each guardian's reward to what it should be.
 *
 * A rise is paid from the budget, clearing any debt first; if the budget cannot
 * cover it for everyone, it is owed to everyone. A fall cancels what is owed,
 * then draws on the wallet, and what was already withdrawn becomes a debt.
 */
export function planSettlement<S extends Stake>(
  budget: number,
  stakes: S[],
): { stake: S; movement: Movement }[] {
  const isFunded =
    sum(stakes.map(({ difference }) => Math.max(difference, 0))) <= budget;
  return stakes.map((stake) => ({
    stake,
    movement: stake.difference < 0 ? takeBack(stake) : grant(stake, isFunded),
  }));
}

function grant({ difference, debt }: Stake, isFunded: boolean): Movement {
  if (!isFunded) return { owed: difference, wallet: 0, debt: 0 };
  const repaid = Math.min(difference, debt);
  return { owed: 0, wallet: difference - repaid, debt: 0 - repaid };
}

function takeBack({ difference, owed, wallet }: Stake): Movement {
  const cancelled = Math.min(-difference, owed);
  const drawn = Math.min(-difference - cancelled, wallet);
  return {
    owed: 0 - cancelled,
    wallet: 0 - drawn,
    debt: -difference - cancelled - drawn,
  };
}

import type { AccountKind } from "@ronda/domain";

/**
 * The chart of accounts. `sign` is the side of zero that a balance stays on; 0
 * marks one of the platform's, which may be on either.
 */
export const ACCOUNT_KINDS = {
  /** The platform's: money from outside, so its balance is minus the cash held. */
  bank: { unit: "rupiah", sign: 0 },
  /** The platform's: PPN that came with top-ups. */
  vat: { unit: "rupiah", sign: 0 },
  /** The platform's: what it gained or bore by corrections. */
  adjustments: { unit: "rupiah", sign: 0 },
  /** The platform's: what engagements were paid, less their guardians' fees. */
  services: { unit: "rupiah", sign: 0 },
  /** A company's: what it has not allocated. */
  funds: { unit: "rupiah", sign: 1 },
  /** A program's: what it can still pay. */
  budget: { unit: "rupiah", sign: 1 },
  /** A program's: what it granted and could not pay. */
  arrears: { unit: "rupiah", sign: -1 },
  /** Kept by program: what the platform has earned on it. */
  fees: { unit: "rupiah", sign: 1 },
  /** A guardian's: what they can withdraw. */
  wallet: { unit: "rupiah", sign: 1 },
  /** A guardian's: the other side of a program's arrears. */
  owed: { unit: "rupiah", sign: 1 },
  /** A guardian's: what a correction took back after they had withdrawn it. */
  debt: { unit: "rupiah", sign: -1 },
  /** A guardian's: asked for, and not yet paid out. */
  withdrawing: { unit: "rupiah", sign: 1 },
  /** Kept by guardian: the tax taken from what they earned. */
  withheld: { unit: "rupiah", sign: 1 },
  /** A guardian's, in hundredths. */
  points: { unit: "points", sign: 1 },
  /** The platform's: where points come from. */
  points_issued: { unit: "points", sign: 0 },
} as const satisfies Record<AccountKind, object>;

export const MONEY_ACCOUNTS = (
  Object.keys(ACCOUNT_KINDS) as AccountKind[]
).filter((kind) => ACCOUNT_KINDS[kind].unit === "rupiah");

/** A finding's lines on these sum to what it has granted a guardian. */
export const GUARDIAN_MONEY = ["wallet", "owed", "debt", "withheld"] as const;

/** The owner of the platform's own accounts. */
export const PLATFORM = "00000000-0000-0000-0000-000000000000";

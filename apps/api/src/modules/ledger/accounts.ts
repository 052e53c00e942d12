/**
 * The chart of accounts. `sign` is the side of zero that a balance stays on; 0
 * marks a source, which is shared by everyone and so is never locked.
 */
export const ACCOUNT_KINDS = {
  /** The platform's: money that came in from outside. */
  bank: { unit: "rupiah", sign: 0 },
  /** A program's: what it can still pay. */
  budget: { unit: "rupiah", sign: 1 },
  /** A program's: what it granted and could not pay. */
  arrears: { unit: "rupiah", sign: -1 },
  /** A guardian's: what they can withdraw. */
  wallet: { unit: "rupiah", sign: 1 },
  /** A guardian's: the other side of a program's arrears. */
  owed: { unit: "rupiah", sign: 1 },
  /** A guardian's: what a correction took back after they had withdrawn it. */
  debt: { unit: "rupiah", sign: -1 },
  /** A guardian's, in hundredths. */
  points: { unit: "points", sign: 1 },
  /** The platform's: where points come from. */
  points_issued: { unit: "points", sign: 0 },
} as const;

export type AccountKind = keyof typeof ACCOUNT_KINDS;

/** Together these hold everything that a guardian has been granted. */
export const GUARDIAN_MONEY = ["wallet", "owed", "debt"] as const;

/** The owner of the platform's own accounts. */
export const PLATFORM = "00000000-0000-0000-0000-000000000000";

export interface Account {
  kind: AccountKind;
  ownerId: string;
}

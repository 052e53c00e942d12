import type { Localized } from "./language";

export const TOP_UP_STATUSES = ["requested", "received", "cancelled"] as const;
export type TopUpStatus = (typeof TOP_UP_STATUSES)[number];

export const TOP_UP_STATUS_LABELS: Record<TopUpStatus, Localized> = {
  requested: { en: "Awaiting transfer", id: "Menunggu transfer" },
  received: { en: "Received", id: "Diterima" },
  cancelled: { en: "Cancelled", id: "Dibatalkan" },
};

/** In place of its status, while a recorded payment awaits its second person. */
export const BEING_CONFIRMED: Localized = {
  en: "Being confirmed",
  id: "Sedang dikonfirmasi",
};

export const PARTLY_PAID: Localized = {
  en: "Partly paid",
  id: "Dibayar sebagian",
};

/** What staff enter in the books by hand, and a second person may have to approve. */
export const ORDER_KINDS = ["top_up", "refund", "adjustment"] as const;
export type OrderKind = (typeof ORDER_KINDS)[number];

/** `unsent` is a refund that is in the books, and has yet to leave the bank. */
export const ORDER_STATUSES = [
  "pending",
  "unsent",
  "posted",
  "declined",
] as const;
export type OrderStatus = (typeof ORDER_STATUSES)[number];

export const ORDER_STATUS_LABELS: Record<OrderStatus, Localized> = {
  pending: { en: "Awaiting approval", id: "Menunggu persetujuan" },
  unsent: { en: "To be transferred", id: "Belum ditransfer" },
  posted: { en: "Posted", id: "Dibukukan" },
  declined: { en: "Declined", id: "Ditolak" },
};

/** What anyone who can see a bounty program is told of its budget. */
export const FUNDING_LEVELS = ["funded", "low", "unfunded"] as const;
export type FundingLevel = (typeof FUNDING_LEVELS)[number];

export const FUNDING_LABELS: Record<FundingLevel, Localized> = {
  funded: { en: "Funded", id: "Didanai" },
  low: { en: "Low on funds", id: "Dana menipis" },
  unfunded: { en: "Not funded", id: "Belum didanai" },
};

/** `topCost` is what the program's largest reward would take from its budget. */
export function fundingLevelOf(
  budget: { available: number; owed: number },
  topCost: number,
): FundingLevel {
  if (budget.owed || !budget.available) return "unfunded";
  return budget.available < topCost ? "low" : "funded";
}

/** A tax number of 15 digits has a customary grouping; one of 16 has none. */
export function formatNpwp(digits: string): string {
  return digits.replace(
    /^(\d\d)(\d{3})(\d{3})(\d)(\d{3})(\d{3})$/,
    "$1.$2.$3.$4-$5.$6",
  );
}

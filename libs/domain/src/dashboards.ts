import { OPEN_STATUSES } from "./finding-status";
import { ASSESSMENT_TYPES, BOUNTY_TYPES } from "./program";

/**
 * Each figure of a dashboard is a list with some filters on. The server counts
 * with these, and the page links with them.
 */
export type ListFilters = Record<string, readonly string[]>;

const YES = ["true"] as const;

export const ADMIN_QUEUES = {
  triage: { waiting: YES },
  overdue: { overdue: YES },
  appeals: { appealed: YES },
  // Once there is a quote, it is the company's turn.
  programs: { status: ["pending"], is_quoted: ["false"] },
  identities: { kyc_status: ["pending"] },
  requests: { status: ["new"] },
  incidents: { open: YES },
  scans: { recently_failed: YES },
} as const satisfies Record<string, ListFilters>;
export type AdminQueue = keyof typeof ADMIN_QUEUES;

export const FINANCE_QUEUES = {
  top_ups: { status: ["requested"] },
  orders: { status: ["pending"] },
  refunds: { status: ["unsent"] },
  requested: { status: ["requested"] },
  approved: { status: ["approved"] },
  processing: { status: ["processing"] },
} as const satisfies Record<string, ListFilters>;
export type FinanceQueue = keyof typeof FINANCE_QUEUES;

export const GUARDIAN_FINDINGS = {
  questions: { needs_info: YES },
  retests: { waiting: YES, status: ["retest"] },
  offers: { offered: YES },
  drafts: { status: ["draft"] },
  open: { status: OPEN_STATUSES },
} as const satisfies Record<string, ListFilters>;
export type GuardianFindings = keyof typeof GUARDIAN_FINDINGS;

export const PROGRAM_NEWS = ["new", "changed"] as const;

export const GUARDIAN_PROGRAMS = {
  invitations: { membership: ["invited"] },
  assignments: {
    type: ASSESSMENT_TYPES,
    status: ["open", "hold"],
    membership: ["accepted"],
  },
  news: { type: BOUNTY_TYPES, status: ["open"], news: PROGRAM_NEWS },
} as const satisfies Record<string, ListFilters>;
export type GuardianPrograms = keyof typeof GUARDIAN_PROGRAMS;

/** The ledger's totals, each with the filters that list its entries. */
export const LEDGER_TOTALS = {
  money_in: { flow: ["in"] },
  money_out: { flow: ["out"] },
  net: { account: ["bank"] },
  fees: { account: ["fees"] },
} as const satisfies Record<string, ListFilters>;
export type LedgerTotal = keyof typeof LEDGER_TOTALS;

export const GUARDIAN_STEPS = ["finding", "identity", "bank_account"] as const;

export const PROGRAM_NEWS_DAYS = 30;
export const FAILED_SCAN_DAYS = 7;
export const MAX_GROWTH_DAYS = 366;

export const namesOf = <Name extends string>(figures: Record<Name, unknown>) =>
  Object.keys(figures) as Name[];

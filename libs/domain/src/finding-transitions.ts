import { ACCEPTED_STATUSES, type FindingStatus } from "./finding-status";
import type { Permission } from "./permissions";

/**
 * What someone is to a finding; one person can be several. A `stand_in` is the
 * company once a retest has gone unanswered, or if there is no reporter.
 */
export type Party = "reporter" | "triager" | "company" | "admin" | "stand_in";

export const RETEST_DAYS = 14;

export interface Transition {
  from: readonly FindingStatus[];
  /** Absent when the status stays as it is. */
  to?: FindingStatus;
  by: readonly Party[];
  permission: Permission;
  /**
   * `text`: written out. `if_lowered`: written out when the score goes down.
   * `verdict`: one of REJECT_VERDICTS. Any transition takes an optional `note`.
   */
  reason?: "text" | "if_lowered" | "verdict";
  /** Whether it can, or must, replace the CVSS vector. */
  vector?: "optional" | "required";
  /** It grants or corrects the reward. */
  movesMoney?: true;
}

const TABLE = {
  submit: {
    from: ["draft"],
    to: "submit",
    by: ["reporter"],
    permission: "finding:submit",
  },
  start_review: {
    from: ["submit"],
    to: "review",
    by: ["triager"],
    permission: "finding:triage",
  },
  validate: {
    from: ["review"],
    to: "validate",
    by: ["triager"],
    permission: "finding:triage",
    vector: "optional",
  },
  accept: {
    from: ["validate"],
    to: "validate-success",
    by: ["company", "admin"],
    permission: "finding:accept",
    reason: "if_lowered",
    vector: "optional",
    movesMoney: true,
  },
  dispute: {
    from: ["validate"],
    to: "review",
    by: ["company", "admin"],
    permission: "finding:accept",
    reason: "text",
  },
  start_patch: {
    from: ["validate-success"],
    to: "patch",
    by: ["company"],
    permission: "finding:fix",
  },
  request_retest: {
    from: ["patch"],
    to: "retest",
    by: ["company"],
    permission: "finding:fix",
  },
  confirm_fixed: {
    from: ["retest"],
    to: "resolve",
    by: ["reporter", "admin", "stand_in"],
    permission: "finding:fix",
  },
  not_fixed: {
    from: ["retest"],
    to: "patch",
    by: ["reporter", "admin", "stand_in"],
    permission: "finding:fix",
  },
  accept_risk: {
    from: ["validate-success", "patch"],
    to: "resolve",
    by: ["company"],
    permission: "finding:accept",
    reason: "text",
  },
  reopen: {
    from: ["resolve"],
    to: "patch",
    by: ["company", "admin"],
    permission: "finding:fix",
  },
  reject: {
    from: ["submit", "review"],
    to: "reject",
    by: ["triager"],
    permission: "finding:triage",
    reason: "verdict",
  },
  withdraw: {
    from: ["submit", "review"],
    to: "reject",
    by: ["reporter"],
    permission: "finding:submit",
  },
  decline: {
    from: ["validate"],
    to: "reject",
    by: ["company", "admin"],
    permission: "finding:accept",
    reason: "verdict",
  },
  grant_appeal: {
    from: ["reject"],
    to: "review",
    by: ["admin"],
    permission: "finding:triage",
  },
  rescore: {
    from: ACCEPTED_STATUSES,
    by: ["admin"],
    permission: "finding:accept",
    reason: "text",
    vector: "required",
    movesMoney: true,
  },
  revoke: {
    from: ACCEPTED_STATUSES,
    to: "reject",
    by: ["admin"],
    permission: "finding:accept",
    reason: "verdict",
    movesMoney: true,
  },
} satisfies Record<string, Transition>;

export type TransitionName = keyof typeof TABLE;

/** Of those that leave one status, the usual next step comes first. */
export const TRANSITIONS: Record<TransitionName, Transition> = TABLE;
export const TRANSITION_NAMES = Object.keys(TABLE) as TransitionName[];

export function transitionsFrom(status: FindingStatus): TransitionName[] {
  return TRANSITION_NAMES.filter((name) =>
    TRANSITIONS[name].from.includes(status),
  );
}

/** The status to ask the API for, to make this transition. */
export function targetOf(
  name: TransitionName,
  status: FindingStatus,
): FindingStatus {
  return TRANSITIONS[name].to ?? status;
}

import {
  VULNERABILITY_ACTIONS,
  type VulnerabilityAction,
} from "@ronda/contract";
import type { Decision, VulnerabilityStatus } from "@ronda/domain";
import { can, type Actor } from "../../platform/actor";
import type { VulnerabilityRow } from "./vulnerabilities.table";

export interface Standing {
  status: VulnerabilityStatus;
  /** The one in force. A closed vulnerability keeps it, in case it comes back. */
  decision: Decision | null;
}

export function decisionAt(
  now: Date,
  {
    decision,
    acceptedUntil,
  }: Pick<VulnerabilityRow, "decision" | "acceptedUntil">,
): Decision | null {
  return acceptedUntil && acceptedUntil <= now ? null : decision;
}

export const SUITS: Record<VulnerabilityAction, (one: Standing) => boolean> = {
  assign: () => true,
  false_positive: ({ status }) => status !== "false_positive",
  // Accepting again moves the expiry.
  accept_risk: ({ status }) => status === "open" || status === "accepted_risk",
  undo: ({ decision }) => decision !== null,
};

export function allowedVulnerabilityActions(actor: Actor, one: Standing) {
  const manages = actor.role === "company" && can(actor, "scan:manage");
  return VULNERABILITY_ACTIONS.filter(
    (action) => manages && SUITS[action](one),
  );
}

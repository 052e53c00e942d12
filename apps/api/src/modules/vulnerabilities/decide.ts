import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { invalid } from "../../platform/errors";
import { jakartaMidnight } from "../../platform/time";
import { changeVulnerabilities, type Chosen } from "./change-vulnerabilities";
import { NO_DECISION } from "./write-change";

export function markFalsePositives(
  ctx: Context,
  actor: Actor,
  chosen: Chosen,
  reason: string,
) {
  const decision = "false_positive";
  return changeVulnerabilities(ctx, actor, "false_positive", chosen, {
    set: { decision, decisionReason: reason, acceptedUntil: null },
    type: "decided",
    details: { decision, reason },
  });
}

export async function acceptRisks(
  ctx: Context,
  actor: Actor,
  chosen: Chosen,
  { reason, until }: { reason: string; until: string },
) {
  const decision = "accepted_risk";
  const acceptedUntil = jakartaMidnight(until);
  if (acceptedUntil <= ctx.now()) {
    throw invalid("until", {
      en: "Choose a day after today.",
      id: "Pilih tanggal setelah hari ini.",
    });
  }
  return changeVulnerabilities(ctx, actor, "accept_risk", chosen, {
    set: { decision, decisionReason: reason, acceptedUntil },
    type: "decided",
    details: { decision, reason, until },
  });
}

export function undoDecisions(ctx: Context, actor: Actor, chosen: Chosen) {
  return changeVulnerabilities(ctx, actor, "undo", chosen, {
    set: NO_DECISION,
    type: "undecided",
  });
}

import type { companyToday, ResponseOf } from "@ronda/contract";
import { OPEN_STATUSES, UNDECIDED_STATUSES } from "@ronda/domain";
import { can, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { runningDeadlines } from "../breaches/running-deadlines";
import { decidesOnFindings } from "../findings/findings.policy";
import { figureOf, findingList, vulnerabilityList } from "./lists";
import { nextSteps } from "./next-steps";

export async function today(
  ctx: Context,
  actor: Actor,
): Promise<ResponseOf<typeof companyToday>> {
  return {
    findings: can(actor, "finding:read") ? await ofFindings(ctx, actor) : null,
    vulnerabilities: can(actor, "scan:read")
      ? await ofVulnerabilities(ctx, actor)
      : null,
    deadlines: can(actor, "incident:read")
      ? await runningDeadlines(ctx, actor)
      : null,
    steps: await nextSteps(ctx, actor),
  };
}

async function ofFindings(ctx: Context, actor: Actor) {
  const list = findingList(ctx, actor);
  return {
    decisions: await figureOf(ctx, list, {
      status: [...UNDECIDED_STATUSES],
      // Nothing waits on a member who only reads, so they are shown all that is undecided.
      ...(decidesOnFindings(actor) && { waiting: ["true"] }),
    }),
    overdue: await figureOf(ctx, list, {
      status: ["validate-success", "patch", "retest"],
      overdue: ["true"],
    }),
    open: await figureOf(ctx, list, { status: [...OPEN_STATUSES] }),
  };
}

async function ofVulnerabilities(ctx: Context, actor: Actor) {
  return {
    overdue: await figureOf(ctx, vulnerabilityList(ctx, actor), {
      status: ["open"],
      overdue: ["true"],
    }),
  };
}

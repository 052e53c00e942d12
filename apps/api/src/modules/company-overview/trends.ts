import type { companyTrends, ResponseOf } from "@ronda/contract";
import { can, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { fixTimes } from "./fix-times";
import { figureOf, findingList, vulnerabilityList } from "./lists";
import { openByDay } from "./open-by-day";
import { during, type Period } from "./period";

export async function trends(
  ctx: Context,
  actor: Actor,
  period: Period,
): Promise<ResponseOf<typeof companyTrends>> {
  return {
    findings: can(actor, "finding:read")
      ? await ofFindings(ctx, actor, period)
      : null,
    vulnerabilities: can(actor, "scan:read")
      ? await ofVulnerabilities(ctx, actor, period)
      : null,
  };
}

async function ofFindings(ctx: Context, actor: Actor, period: Period) {
  const list = findingList(ctx, actor);
  return {
    open: await openByDay(ctx, list, period),
    received: await figureOf(ctx, list, during("submitted", period)),
    accepted_risks: await figureOf(ctx, list, {
      resolution: ["accepted_risk"],
      ...during("resolved", period),
    }),
    fixed: await fixTimes(ctx, list, period, (one) => ({
      resolution: ["fixed"],
      ...during("resolved", one),
    })),
  };
}

async function ofVulnerabilities(ctx: Context, actor: Actor, period: Period) {
  const list = vulnerabilityList(ctx, actor);
  return {
    fixed: await fixTimes(ctx, list, period, (one) => ({
      status: ["closed"],
      ...during("closed", one),
    })),
  };
}

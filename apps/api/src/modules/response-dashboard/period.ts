import type { Period } from "@ronda/contract";
import { and, between } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { addSeconds, DAY } from "../../platform/time";
import { visibleAlerts } from "../alerts/alerts.policy";
import { alerts } from "../alerts/alerts.table";

export type Span = Required<Period>;

export function spanOf(ctx: Context, period: Period): Span {
  const now = ctx.now();
  const { since = addSeconds(now, -7 * DAY), until = now } = period;
  return { since, until };
}

export function alertsSeenIn(actor: Actor, { since, until }: Span) {
  return and(visibleAlerts(actor), between(alerts.lastSeenAt, since, until));
}

import type { AlertAction, HandledAlerts } from "@ronda/contract";
import { and, eq, inArray, isNull, sql } from "drizzle-orm";
import { companyIdOf, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { isAnyOf } from "../../platform/database/bulk";
import { conflict, notFound } from "../../platform/errors";
import { ALERT_MOVES, visibleAlerts } from "./alerts.policy";
import { alerts } from "./alerts.table";
import { lockAlerts } from "./lock-alerts";

interface Move {
  action: AlertAction;
  ids: string[];
  reason?: string;
  /** The incident that they leave. */
  outOf?: string;
  /** The one that they join. */
  into?: string;
}

/** Changes those of the alerts that the action still suits, and refuses if none is left. */
export function moveAlerts(
  ctx: Context,
  actor: Actor,
  { action, ids, reason, outOf, into }: Move,
): Promise<HandledAlerts> {
  const { db } = ctx;
  const { from, to } = ALERT_MOVES[action];
  const chosen = and(isAnyOf(alerts.id, ids), visibleAlerts(actor));
  const asked = new Set(ids).size;

  return db.transaction(async () => {
    await lockAlerts(ctx, companyIdOf(actor));
    if ((await db.$count(alerts, chosen)) < asked) throw notFound();

    const now = ctx.now();
    const { length: changed } = await db
      .update(alerts)
      .set({
        status: to,
        acknowledgedAt: sql`coalesce(${alerts.acknowledgedAt}, ${now.toISOString()})`,
        handlerId: actor.id,
        handledAt: now,
        dismissReason: reason ?? null,
        incidentId: into ?? null,
      })
      .where(
        and(
          chosen,
          inArray(alerts.status, from),
          outOf ? eq(alerts.incidentId, outOf) : isNull(alerts.incidentId),
        ),
      )
      .returning({ id: alerts.id });
    if (!changed) throw alreadyHandled(asked);
    return { changed, left: asked - changed };
  });
}

const alreadyHandled = (count: number) =>
  conflict("already_handled", {
    en: `Someone has already handled ${count === 1 ? "this alert" : "these alerts"}, so nothing was changed.`,
    id: "Peringatan ini sudah ditangani lebih dahulu, jadi tidak ada yang diubah.",
  });

import type { Alert, AlertEvent } from "@ronda/contract";
import type { Actor } from "../../platform/actor";
import { allowedAlertActions } from "./alerts.policy";
import type { AlertRecord } from "./alerts.queries";
import type { alertEvents } from "./alerts.table";

export function presentAlert(
  actor: Actor,
  { alert, phase, ...related }: AlertRecord,
): Alert {
  return {
    ...related,
    _id: alert.id,
    title: alert.title,
    rule: alert.rule,
    severity: alert.severity,
    category: alert.category,
    status: alert.status,
    format: alert.format,
    count: alert.count,
    first_seen_at: alert.firstSeenAt.toISOString(),
    last_seen_at: alert.lastSeenAt.toISOString(),
    created_at: alert.createdAt.toISOString(),
    acknowledged_at: alert.acknowledgedAt?.toISOString() ?? null,
    handled_at: alert.handledAt?.toISOString() ?? null,
    dismiss_reason: alert.dismissReason,
    allowed_actions: allowedAlertActions(
      actor,
      alert.status,
      phase === "closed",
    ),
  };
}

export function presentEvent(
  event: typeof alertEvents.$inferSelect,
): AlertEvent {
  return {
    _id: event.key,
    occurred_at: event.occurredAt.toISOString(),
    original: JSON.stringify(event.original, null, 2),
  };
}

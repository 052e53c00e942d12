import type { HandledAlerts } from "@ronda/contract";
import { companyIdOf, type Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import { namedFact } from "../../platform/audit-details";
import type { Context } from "../../platform/context";
import { moveAlerts } from "./move-alerts";

export function acknowledgeAlerts(ctx: Context, actor: Actor, ids: string[]) {
  return moveAlerts(ctx, actor, { action: "acknowledge", ids });
}

export function dismissAlerts(
  ctx: Context,
  actor: Actor,
  ids: string[],
  reason: string,
) {
  return audited(ctx, actor, "response.alerts_dismissed", () =>
    moveAlerts(ctx, actor, { action: "dismiss", ids, reason }),
  );
}

export function restoreAlerts(ctx: Context, actor: Actor, ids: string[]) {
  return audited(ctx, actor, "response.alerts_restored", () =>
    moveAlerts(ctx, actor, { action: "restore", ids }),
  );
}

const COUNT = { en: "Alerts", id: "Peringatan" };

/** By their number: finance reads the log, so it holds no title and no reason. */
function audited(
  ctx: Context,
  actor: Actor,
  action: `response.alerts_${"dismissed" | "restored"}`,
  move: () => Promise<HandledAlerts>,
) {
  return ctx.db.transaction(async () => {
    const handled = await move();
    const companyId = companyIdOf(actor);
    const details = { changes: [namedFact(COUNT, String(handled.changed))] };
    await audit(ctx, actor, {
      action,
      subjectId: companyId,
      companyId,
      details,
    });
    return handled;
  });
}

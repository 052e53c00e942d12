import * as contract from "@ronda/contract";
import { route } from "../../platform/http/route";
import { alertDetail, listAlertEvents } from "./alerts.queries";
import {
  acknowledgeAlerts,
  dismissAlerts,
  restoreAlerts,
} from "./decide-alerts";
import { escalateAlerts, mergeAlerts, removeAlerts } from "./escalate-alerts";
import { listAlerts } from "./list-alerts";

export const alertRoutes = [
  route(contract.listAlerts, (ctx, { actor, query }) =>
    listAlerts(ctx, actor, query),
  ),
  route(contract.alertDetail, async (ctx, { actor, params }) => ({
    alert: await alertDetail(ctx, actor, params.id),
  })),
  route(contract.listAlertEvents, (ctx, { actor, params, query }) =>
    listAlertEvents(ctx, actor, params.id, query),
  ),

  route(contract.acknowledgeAlerts, (ctx, { actor, body }) =>
    acknowledgeAlerts(ctx, actor, body.alert),
  ),
  route(contract.dismissAlerts, (ctx, { actor, body }) =>
    dismissAlerts(ctx, actor, body.alert, body.reason),
  ),
  route(contract.restoreAlerts, (ctx, { actor, body }) =>
    restoreAlerts(ctx, actor, body.alert),
  ),
  route(contract.escalateAlerts, (ctx, { actor, body: { alert, ...fields } }) =>
    escalateAlerts(ctx, actor, alert, fields),
  ),
  route(contract.mergeAlerts, (ctx, { actor, body }) =>
    mergeAlerts(ctx, actor, body.alert, body.incident),
  ),
  route(contract.removeAlerts, (ctx, { actor, body }) =>
    removeAlerts(ctx, actor, body.alert, body.incident),
  ),
];

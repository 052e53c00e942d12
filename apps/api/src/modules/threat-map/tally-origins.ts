import type { Context } from "../../platform/context";
import type { AlertEvent } from "../alert-intake/alert-event";

export async function tallyOrigins(
  ctx: Context,
  companyId: string,
  events: AlertEvent[],
) {
  void [ctx, companyId, events];
}

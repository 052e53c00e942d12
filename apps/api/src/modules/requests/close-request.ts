import { eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { notifyAll } from "../notifications/notify";
import { auditRequest, requestersIn } from "./announce-request";
import { withdrawInvitationOf } from "./invite-contact";
import { lockRequestFor } from "./request-records";
import { requests } from "./requests.table";

export function closeRequest(
  ctx: Context,
  actor: Actor,
  id: string,
  reason: string,
): Promise<void> {
  return ctx.db.transaction(async () => {
    const { request } = await lockRequestFor(ctx, actor, id, "close");
    await ctx.db
      .update(requests)
      .set({ state: "closed", closeReason: reason })
      .where(eq(requests.id, id));
    await withdrawInvitationOf(ctx, actor, request);
    await auditRequest(ctx, actor, "request.closed", request, reason);
    if (!request.companyId) return;
    const readers = await requestersIn(ctx, request.companyId);
    await notifyAll(ctx, { requestId: id }, readers, {
      type: "request_closed",
    });
  });
}

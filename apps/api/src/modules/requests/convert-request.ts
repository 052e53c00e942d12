import type { convertRequest as endpoint, InputOf } from "@ronda/contract";
import { estimateOf } from "@ronda/domain";
import { eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { invalid, stale } from "../../platform/errors";
import { findCompany } from "../companies/company-records";
import { draftEngagement } from "../engagements/draft-engagement";
import { notifyAll } from "../notifications/notify";
import { auditRequest, requestersIn } from "./announce-request";
import { draftTermsOf } from "./draft-terms";
import { withdrawInvitationOf } from "./invite-contact";
import { readPrices } from "./prices.queries";
import { lockRequestFor } from "./request-records";
import { requests } from "./requests.table";

/** Gives the draft's id. */
export function convertRequest(
  ctx: Context,
  actor: Actor,
  id: string,
  { name, company }: InputOf<typeof endpoint>["body"],
): Promise<string> {
  return ctx.db.transaction(async () => {
    const { request } = await lockRequestFor(ctx, actor, id, "convert");
    const { service, targets } = request;
    if (!service) throw stale();
    if (request.companyId && request.companyId !== company) {
      throw invalid("company", {
        en: "Another company sent this request.",
        id: "Permintaan ini dikirim oleh perusahaan lain.",
      });
    }
    const { days } =
      request.estimate ??
      estimateOf({ service, targets }, await readPrices(ctx));
    const { name: companyName } = await findCompany(ctx, actor, company);
    const { language } = actor;
    const programId = await draftEngagement(ctx, actor, {
      ...draftTermsOf(request, { name, companyName, days, language }),
      type: service,
      company,
    });
    await ctx.db
      .update(requests)
      .set({ state: "converted", programId })
      .where(eq(requests.id, id));
    await withdrawInvitationOf(ctx, actor, request);
    await auditRequest(ctx, actor, "request.converted", request);
    await notifyAll(ctx, { programId }, await requestersIn(ctx, company), {
      type: "request_converted",
    });
    return programId;
  });
}

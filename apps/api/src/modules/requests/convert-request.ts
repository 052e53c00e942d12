import {
  EngagementFields,
  type convertRequest as endpoint,
  type InputOf,
} from "@ronda/contract";
import {
  describeTarget,
  ENGAGEMENT_LIMITS,
  estimateOf,
  richTextOf,
  type Language,
  type RichText,
} from "@ronda/domain";
import { eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { invalid } from "../../platform/errors";
import { draftEngagement } from "../engagements/draft-engagement";
import { notifyAll } from "../notifications/notify";
import { auditRequest, requestersIn } from "./announce-request";
import { withdrawInvitationOf } from "./invite-contact";
import { readPrices } from "./prices.queries";
import { lockRequestFor } from "./request-records";
import { requests, type RequestRow } from "./requests.table";

const WORKING_HOURS = 8;

const UNNAMED = { en: "Still to be named", id: "Belum diberi nama" };

/** Gives the draft's id. */
export function convertRequest(
  ctx: Context,
  actor: Actor,
  id: string,
  { name, company }: InputOf<typeof endpoint>["body"],
): Promise<string> {
  return ctx.db.transaction(async () => {
    const { request } = await lockRequestFor(ctx, actor, id, "convert");
    if (request.companyId && request.companyId !== company) {
      throw invalid("company", {
        en: "Another company sent this request.",
        id: "Permintaan ini dikirim oleh perusahaan lain.",
      });
    }
    const { days } =
      request.estimate ?? estimateOf(request, await readPrices(ctx));
    const programId = await draftEngagement(ctx, actor, {
      ...termsOf(request, name, days, actor.language),
      type: request.service,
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

function termsOf(
  request: RequestRow,
  name: string,
  days: number,
  language: Language,
): EngagementFields {
  return EngagementFields.parse({
    name,
    scopes: request.targets.filter((target) => target.name),
    scope: notesOf(request, language),
    start_date: request.startDate,
    end_date: request.endDate,
    // More than one engagement can hold is left for staff to divide.
    ...(days <= ENGAGEMENT_LIMITS.days && {
      duration_in_days: days,
      duration_in_hours: days * WORKING_HOURS,
    }),
  });
}

/** A target joins the company's assets, so one with no name is only noted. */
function notesOf({ notes, targets }: RequestRow, language: Language): RichText {
  const unnamed = targets
    .filter(({ name }) => !name)
    .map((target) => describeTarget(target, language))
    .join("; ");
  const texts = [notes, unnamed && `${UNNAMED[language]}: ${unnamed}.`];
  return { blocks: texts.flatMap((text) => richTextOf(text).blocks) };
}

import type {
  InputOf,
  requestProject,
  requestQuotation,
  SentRequest,
  VisitorContact,
} from "@ronda/contract";
import { ADMIN_ROLES, estimateOf, type Language } from "@ronda/domain";
import { inArray } from "drizzle-orm";
import { companyIdOf, type Actor, type Viewer } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { invalid } from "../../platform/errors";
import { newReference } from "../../platform/reference";
import { addSeconds, DAY, jakartaMidnight } from "../../platform/time";
import { users } from "../accounts/accounts.table";
import { actorsWhere } from "../accounts/actors";
import { notifyAll } from "../notifications/notify";
import { auditRequest } from "./announce-request";
import { publishedPrices } from "./prices.queries";
import { requests } from "./requests.table";

type NewRequest = Omit<
  typeof requests.$inferInsert,
  "reference" | "state" | "estimate" | "createdAt"
>;

/** Nobody has proved the address, so nothing is mailed to it. */
export function fromVisitor(contact: VisitorContact, language: Language) {
  return {
    language,
    visitorName: contact.full_name,
    visitorCompany: contact.company_name,
    visitorEmail: contact.email,
    visitorPhone: contact.phone,
  };
}

export function receiveQuotation(
  ctx: Context,
  body: InputOf<typeof requestQuotation>["body"],
  language: Language,
) {
  const { service, targets, notes, ...contact } = body;
  return receive(ctx, null, {
    ...fromVisitor(contact, language),
    kind: "quotation",
    service,
    targets,
    notes,
  });
}

export function receiveProject(
  ctx: Context,
  actor: Actor,
  { start_date, end_date, ...wanted }: InputOf<typeof requestProject>["body"],
) {
  for (const [field, day] of Object.entries({ start_date, end_date })) {
    if (day && addSeconds(jakartaMidnight(day), DAY) <= ctx.now()) {
      throw invalid(field, {
        en: "This day has passed.",
        id: "Tanggal ini sudah lewat.",
      });
    }
  }
  return receive(ctx, actor, {
    ...wanted,
    kind: "project",
    language: actor.language,
    requesterId: actor.id,
    companyId: companyIdOf(actor),
    startDate: start_date,
    endDate: end_date,
  });
}

/** Puts a request of any kind in the inbox, and tells the admins. */
export function receive(
  ctx: Context,
  sender: Viewer,
  given: NewRequest,
): Promise<SentRequest & { id: string }> {
  return ctx.db.transaction(async () => {
    const { service, targets } = given;
    const prices = await publishedPrices(ctx);
    const request = single(
      await ctx.db
        .insert(requests)
        .values({
          ...given,
          reference: newReference("REQ"),
          state: "open",
          estimate:
            service && prices && estimateOf({ service, targets }, prices),
          createdAt: ctx.now(),
        })
        .returning(),
    );
    const { id, reference, estimate } = request;
    await auditRequest(ctx, sender, "request.received", request);
    await notifyAll(
      ctx,
      { requestId: id },
      await actorsWhere(ctx, inArray(users.role, ADMIN_ROLES)),
      { type: "request_received" },
    );
    return { id, reference, estimate };
  });
}

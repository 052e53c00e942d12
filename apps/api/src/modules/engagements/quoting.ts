import type {
  acceptQuote as accepting,
  InputOf,
  sendQuote as sending,
} from "@ronda/contract";
import { chargeOn } from "@ronda/domain";
import { and, eq, isNull } from "drizzle-orm";
import { can, type Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { conflict, forbidden, invalid, stale } from "../../platform/errors";
import { jakartaDayOf } from "../../platform/time";
import { startChecklists } from "../checklists/start-checklists";
import { withBooks } from "../ledger/post-entry";
import { notifyAll } from "../notifications/notify";
import { treasurersOf } from "../notifications/payments";
import { tellAdmins } from "../programs/announce-program";
import { invoiceTerms, issueInvoice } from "../top-ups/issue-invoice";
import { lockEngagement, moveEngagement, quoteOf } from "./engagement-records";
import { requireReadyToStart } from "./engagement-terms";
import { quotes } from "./engagements.table";

export const hasPassed = (ctx: Context, day: string) =>
  day < jakartaDayOf(ctx.now());

export const totalOf = (quote: { amount: number; vatRate: number }) =>
  quote.amount + chargeOn(quote.amount, quote.vatRate);

export function sendQuote(
  ctx: Context,
  actor: Actor,
  id: string,
  {
    amount,
    note,
    valid_until: validUntil,
    revision,
  }: InputOf<typeof sending>["body"],
): Promise<void> {
  return ctx.db.transaction(async () => {
    const program = await lockEngagement(ctx, actor, id, "send_quote");
    if (revision !== program.revision) throw stale();
    if (hasPassed(ctx, validUntil)) {
      throw invalid("valid_until", {
        en: "This day has passed.",
        id: "Tanggal ini sudah lewat.",
      });
    }
    await requireReadyToStart(ctx, program);
    const { vatRate } = await invoiceTerms(ctx, amount);

    await withdrawQuote(ctx, id);
    await ctx.db.insert(quotes).values({
      programId: id,
      amount,
      vatRate,
      note,
      validUntil,
      sentAt: ctx.now(),
    });
    await moveEngagement(ctx, actor, program, { status: "pending" });
    const { companyId } = program;
    await audit(ctx, actor, {
      action: "funds.quote_sent",
      subjectId: id,
      companyId,
      details: { amount },
    });
    const readers = (await treasurersOf(ctx, companyId)).filter((member) =>
      can(member, "program:read"),
    );
    await notifyAll(ctx, { programId: id }, readers, { type: "quote_sent" });
  });
}

/** One that was accepted stands. */
export async function withdrawQuote(
  ctx: Context,
  programId: string,
): Promise<void> {
  await ctx.db
    .delete(quotes)
    .where(and(eq(quotes.programId, programId), isNull(quotes.invoiceId)));
}

export function acceptQuote(
  ctx: Context,
  actor: Actor,
  id: string,
  { revision, total, ...buyer }: InputOf<typeof accepting>["body"],
): Promise<void> {
  if (!can(actor, "program:read")) throw forbidden();
  return withBooks(ctx, async () => {
    const program = await lockEngagement(ctx, actor, id, "accept_quote");
    const quote = await quoteOf(ctx, id);
    if (!quote || revision !== program.revision || total !== totalOf(quote))
      throw stale();
    if (hasPassed(ctx, quote.validUntil)) {
      throw conflict("quote_expired", {
        en: "This quote has expired. Ask staff for a new one.",
        id: "Penawaran ini sudah kedaluwarsa. Mintalah penawaran baru kepada staf.",
      });
    }

    const { amount, vatRate } = quote;
    const invoice = await issueInvoice(ctx, actor, {
      amount,
      vatRate,
      programId: id,
      buyer,
    });
    await ctx.db
      .update(quotes)
      .set({ invoiceId: invoice.id })
      .where(eq(quotes.programId, id));
    await audit(ctx, actor, {
      action: "funds.quote_accepted",
      subjectId: id,
      companyId: program.companyId,
      details: { amount, reference: invoice.number },
    });
    await moveEngagement(ctx, actor, program, { status: "open" });
    await startChecklists(ctx, program.id);
    await tellAdmins(ctx, actor, program, { type: "quote_accepted" });
  });
}

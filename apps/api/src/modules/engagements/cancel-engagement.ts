import { splitReceived } from "@ronda/domain";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { drawCredit } from "../credit/change-credit";
import { PLATFORM } from "../ledger/accounts";
import { account, transfer } from "../ledger/lines";
import { postEntry, withBooks } from "../ledger/post-entry";
import { dropInvitations } from "../members/remove-member";
import { announce } from "../programs/announce-program";
import { voidInvoice } from "../top-ups/close-top-up";
import { findTopUp, type TopUpRecord } from "../top-ups/top-up-records";
import { lockEngagement, moveEngagement, quoteOf } from "./engagement-records";

export function cancelEngagement(
  ctx: Context,
  actor: Actor,
  id: string,
  reason: string,
): Promise<void> {
  return withBooks(ctx, async () => {
    const program = await lockEngagement(ctx, actor, id, "cancel");
    const invoiceId = (await quoteOf(ctx, id))?.invoiceId;
    // Read first, while it still has its price.
    const invoice = invoiceId && (await findTopUp(ctx, actor, invoiceId));

    await moveEngagement(ctx, actor, program, {
      status: "close",
      action: "program.cancelled",
      reason,
      isCancelled: true,
    });
    await dropInvitations(ctx, id);
    await drawCredit(ctx, actor, program, 0);
    if (invoice) await undo(ctx, actor, invoice);
    await announce(ctx, actor, program, { type: "engagement_cancelled" });
  });
}

/** What was paid becomes the company's funds, as does whatever arrives later. */
function undo(ctx: Context, actor: Actor, invoice: TopUpRecord) {
  if (invoice.status === "requested") return voidInvoice(ctx, actor, invoice);
  const { services } = splitReceived(invoice.received, invoice);
  return postEntry(ctx, actor, {
    kind: "engagement_credit",
    sourceId: invoice.id,
    reference: invoice.number,
    lines: transfer(
      services,
      account("services", PLATFORM),
      account("funds", invoice.companyId),
    ),
  });
}

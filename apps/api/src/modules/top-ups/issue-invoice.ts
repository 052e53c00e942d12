import { REQUIRED, type InvoiceParty } from "@ronda/contract";
import { chargeOn, formatRupiah, MAX_AMOUNT } from "@ronda/domain";
import { companyIdOf, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { conflict, invalid } from "../../platform/errors";
import { addSeconds, DAY } from "../../platform/time";
import { findCompany } from "../companies/company-records";
import { sellerOf } from "../installation/money-settings";
import { readInstallation } from "../installation/settings";
import { nextNumber } from "../ledger/numbering";
import { needsNpwp } from "./top-ups.policy";
import { topUps } from "./top-ups.table";

interface Invoiced {
  amount: number;
  programId: string | null;
  buyer: InvoiceParty;
  /** Where a rate was quoted. Else today's applies. */
  vatRate?: number;
}

/** To the actor's company. Call it under `withBooks`. */
export async function issueInvoice(
  ctx: Context,
  actor: Actor,
  { vatRate, ...invoiced }: Invoiced,
) {
  const company = await findCompany(ctx, actor, companyIdOf(actor));
  if (needsNpwp(company) && !invoiced.buyer.npwp)
    throw invalid("npwp", REQUIRED);
  return single(
    await ctx.db
      .insert(topUps)
      .values({
        ...invoiced,
        ...(await invoiceTerms(ctx, invoiced.amount, vatRate)),
        number: await nextNumber(ctx, topUps.number, "INV"),
        status: "requested",
        companyId: company.id,
      })
      .returning(),
  );
}

export async function invoiceTerms(
  ctx: Context,
  amount: number,
  quotedRate?: number,
) {
  const settings = await readInstallation(ctx);
  const seller = sellerOf(settings);
  if (!seller) {
    throw conflict("billing_not_ready", {
      en: "The platform's staff have not set up invoicing yet.",
      id: "Staf platform belum menyiapkan penagihan.",
    });
  }
  const vatRate = quotedRate ?? settings.vatRate;
  const total = amount + chargeOn(amount, vatRate);
  if (total > MAX_AMOUNT) {
    throw invalid("amount", {
      en: `With PPN, one invoice can be at most ${formatRupiah(MAX_AMOUNT)}.`,
      id: `Dengan PPN, satu faktur paling banyak ${formatRupiah(MAX_AMOUNT)}.`,
    });
  }
  const createdAt = ctx.now();
  return {
    ...seller,
    vatRate,
    total,
    createdAt,
    dueAt: addSeconds(createdAt, settings.invoiceDays * DAY),
  };
}

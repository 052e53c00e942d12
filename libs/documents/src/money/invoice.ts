import type { InvoiceParty, TopUp } from "@ronda/contract";
import {
  BEING_CONFIRMED,
  formatNpwp,
  formatRupiah,
  TOP_UP_STATUS_LABELS,
  type Language,
  type TopUpStatus,
} from "@ronda/domain";
import type { Content } from "pdfmake/interfaces";
import {
  fact,
  figures,
  heading,
  masthead,
  notes,
  sideBySide,
} from "../pdf/blocks";
import { dayOf } from "../pdf/dates";
import { COLORS } from "../pdf/frame";
import { textsIn, type Paper, type Reader } from "../pdf/paper";
import { INVOICE_TEXTS } from "./invoice-texts";
import { asOf } from "./texts";

const STATUS_COLORS: Record<TopUpStatus, string> = {
  requested: COLORS.warning,
  received: COLORS.primary,
  cancelled: COLORS.error,
};

export function invoicePaper(topUp: TopUp, reader: Reader): Paper {
  const { number, status } = topUp;
  const { language } = reader;
  const t = textsIn(language, INVOICE_TEXTS);

  return {
    fileName: `${number}.pdf`,
    language,
    title: `${t("invoice")} ${number}`,
    content: [
      masthead(t("invoice"), number, {
        text: (topUp.is_being_confirmed
          ? BEING_CONFIRMED
          : TOP_UP_STATUS_LABELS[status])[language],
        color: STATUS_COLORS[status],
      }),
      sideBySide(
        party(t("seller"), topUp.seller),
        party(t("buyer"), topUp.buyer),
      ),
      sideBySide(
        fact(t("issued"), dayOf(topUp.created_at, language)),
        fact(t("due"), dayOf(topUp.due_at, language)),
      ),
      heading(t("charges")),
      figures({
        header: [t("description"), t("amount")],
        rows: [
          [itemOf(topUp, language), formatRupiah(topUp.amount)],
          [
            `PPN ${topUp.vat_rate.toLocaleString(language)}%`,
            formatRupiah(topUp.vat),
          ],
        ],
        total: [t("total"), formatRupiah(topUp.total)],
      }),
      payment(topUp, language),
      instructions(topUp, language),
      notes(t("noFaktur"), asOf(reader)),
    ],
  };
}

function itemOf({ purpose, program }: TopUp, language: Language) {
  const item = textsIn(language, INVOICE_TEXTS)(purpose);
  return program ? `${item}\nProgram: ${program.name}` : item;
}

function party(label: string, { legal_name, address, npwp }: InvoiceParty) {
  return fact(label, legal_name, address, npwp && `NPWP ${formatNpwp(npwp)}`);
}

function payment(topUp: TopUp, language: Language): Content {
  const { payment, total, purpose } = topUp;
  if (!payment) return [];
  const t = textsIn(language, INVOICE_TEXTS);
  const { amount, credited } = payment;
  const gap = formatRupiah(Math.abs(amount - total));

  return {
    unbreakable: true,
    stack: [
      heading(t("payment")),
      figures({
        labelShare: 0.4,
        rows: [
          [t("recorded"), dayOf(payment.at, language)],
          [t("reference"), payment.transfer_reference],
          [t("received"), formatRupiah(amount)],
          [t("vatWithin"), formatRupiah(credited - amount)],
        ],
        total: [
          t(purpose === "funds" ? "credited" : "withoutVat"),
          formatRupiah(credited),
        ],
      }),
      amount === total
        ? []
        : {
            text: `${t(amount < total ? "less" : "more")} ${gap}.`,
            marginTop: 8,
          },
    ],
  };
}

/** Only an invoice that is still to be paid asks for a transfer. */
function instructions(topUp: TopUp, language: Language): Content {
  const t = textsIn(language, INVOICE_TEXTS);
  const text = topUp.transfer_instructions;
  if (topUp.is_being_confirmed) return heading(t("beingConfirmed"));

  return {
    requested: [
      heading(t("howToPay")),
      { text },
      { text: `${t("quote")} ${topUp.number}`, bold: true, marginTop: 6 },
    ],
    received: [heading(t("instructions")), { text }],
    cancelled: [heading(t("cancelled"))],
  }[topUp.status];
}

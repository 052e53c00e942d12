import {
  describeTarget,
  formatRupiah,
  PROGRAM_TYPE_LABELS,
  SERVICE_SUMMARIES,
  sizeGuideOf,
  type Estimate,
  type Localized,
} from "@ronda/domain";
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

// prettier-ignore
const TEXTS = {
  title: { en: "Cost estimate", id: "Estimasi biaya" },
  file: { en: "estimate", id: "estimasi" },
  notAnOffer: { en: "Not an offer", id: "Bukan penawaran" },
  service: { en: "Service", id: "Layanan" },
  date: { en: "Date", id: "Tanggal" },
  request: { en: "Request", id: "Permintaan" },
  work: { en: "Work", id: "Pekerjaan" },
  target: { en: "Target", id: "Target" },
  days: { en: "Days", id: "Hari" },
  added: { en: "To reach the service's minimum", id: "Penggenap hari minimum layanan" },
  allDays: { en: "Days of work", id: "Hari kerja" },
  cost: { en: "Cost", id: "Biaya" },
  dayRate: { en: "Day rate", id: "Tarif per hari" },
  subtotal: { en: "Subtotal", id: "Subtotal" },
  total: { en: "Estimated total", id: "Perkiraan total" },
  caveat: {
    en: "This is an estimate, not an offer, and it binds nobody. It rests on the sizes that were chosen and the prices of its date. The final price is agreed once staff have reviewed the targets.",
    id: "Dokumen ini adalah estimasi, bukan penawaran, dan tidak mengikat siapa pun. Angkanya mengikuti ukuran yang dipilih dan harga pada tanggal tersebut. Harga akhir disepakati setelah staf meninjau target.",
  },
} satisfies Record<string, Localized>;

export interface EstimateSheet {
  estimate: Estimate;
  /** The operator's legal name. */
  issuer?: string | null;
  /** Once it has been sent as a request. */
  reference?: string;
}

export function estimatePaper(sheet: EstimateSheet, reader: Reader): Paper {
  const { estimate, issuer, reference } = sheet;
  const { service, lines, added_days, days } = estimate;
  const { language, now } = reader;
  const t = textsIn(language, TEXTS);
  const rows = lines.map((line) => {
    const guide = sizeGuideOf(service, line.asset_type)[line.size][language];
    const sized = `${describeTarget(line, language)}: ${guide}`;
    return [line.name ? `${line.name}\n${sized}` : sized, `${line.days}`];
  });

  return {
    fileName: `${t("file")}-${reference ?? "ronda"}.pdf`,
    language,
    title: t("title"),
    content: [
      masthead(t("title"), issuer ?? "Ronda", {
        text: t("notAnOffer"),
        color: COLORS.warning,
      }),
      sideBySide(
        fact(
          t("service"),
          PROGRAM_TYPE_LABELS[service][language],
          SERVICE_SUMMARIES[service][language],
        ),
        fact(
          t("date"),
          dayOf(now, language),
          reference ? `${t("request")} ${reference}` : null,
        ),
      ),
      heading(t("work")),
      figures({
        labelShare: 0.88,
        header: [t("target"), t("days")],
        rows: added_days ? [...rows, [t("added"), `${added_days}`]] : rows,
        total: [t("allDays"), `${days}`],
      }),
      {
        unbreakable: true,
        stack: [
          heading(t("cost")),
          figures({
            rows: [
              [t("dayRate"), formatRupiah(estimate.day_rate)],
              [t("subtotal"), formatRupiah(estimate.amount)],
              [
                `PPN ${estimate.vat_rate.toLocaleString(language)}%`,
                formatRupiah(estimate.vat),
              ],
            ],
            total: [t("total"), formatRupiah(estimate.total)],
          }),
          notes(t("caveat")),
        ],
      },
    ],
  };
}

import type { YearlyStatement } from "@ronda/contract";
import { formatRupiah, type Language } from "@ronda/domain";
import type { Content } from "pdfmake/interfaces";
import {
  fact,
  figures,
  heading,
  masthead,
  notes,
  sideBySide,
} from "../pdf/blocks";
import { dayOf, monthOf } from "../pdf/dates";
import { textsIn, type Paper, type Reader } from "../pdf/paper";
import { asOf, STATEMENT_TEXTS } from "./texts";

const TEXTS = {
  ...STATEMENT_TEXTS,
  title: { en: "Yearly statement", id: "Laporan tahunan" },
  file: { en: "statement", id: "laporan-tahunan" },
  guardian: { en: "Guardian", id: "Guardian" },
  issuer: { en: "Issued by", id: "Diterbitkan oleh" },
  engagement_fees: { en: "Assessment fees", id: "Honor penugasan" },
  withheld: { en: "Tax withheld", id: "Pajak dipotong" },
  paid_out: { en: "Paid to the bank", id: "Dibayar ke rekening" },
  owed: {
    en: "Rewards owed to the guardian at the close",
    id: "Imbalan terutang kepada guardian pada akhir periode",
  },
  byMonth: { en: "By month, in rupiah", id: "Per bulan, dalam rupiah" },
  month: { en: "Month", id: "Bulan" },
  total: { en: "Total", id: "Total" },
  balance: {
    en: "Rewards, bonuses and fees are before tax. A balance includes what is being withdrawn, less any debt.",
    id: "Imbalan, bonus, dan honor dicatat sebelum pajak. Saldo mencakup dana yang sedang ditarik, dikurangi utang.",
  },
  noSlip: {
    en: "This statement is not a tax withholding slip (bukti potong).",
    id: "Laporan ini bukan bukti potong pajak.",
  },
};

const MOVEMENTS = [
  "rewards",
  "bonuses",
  "engagement_fees",
  "withheld",
  "adjustments",
  "paid_out",
] as const;
type Movement = (typeof MOVEMENTS)[number];

export function yearlyStatementPaper(
  statement: YearlyStatement,
  reader: Reader,
): Paper {
  const { year, name, username, issuer } = statement;
  const { language } = reader;
  const t = textsIn(language, TEXTS);
  const title = `${t("title")} ${year}`;
  const ends = [`${year}-01-01`, `${year}-12-31`];
  const line = (key: Movement | "opening" | "closing" | "owed") => [
    t(key),
    formatRupiah(statement[key]),
  ];

  return {
    fileName: `${t("file")}-${year}.pdf`,
    language,
    title,
    content: [
      masthead(title, ends.map((day) => dayOf(day, language)).join(" – ")),
      sideBySide(
        fact(t("guardian"), name, username && `@${username}`),
        issuer ? fact(t("issuer"), issuer) : [],
      ),
      heading(t("summary")),
      figures({
        layout: "dense",
        rows: [line("opening"), ...MOVEMENTS.map(line)],
        total: line("closing"),
      }),
      statement.owed
        ? [
            heading(t("outside")),
            figures({ layout: "dense", rows: [line("owed")] }),
          ]
        : [],
      byMonth(statement, language),
      notes(t("balance"), t("noSlip"), asOf(reader)),
    ],
  };
}

function byMonth(statement: YearlyStatement, language: Language): Content {
  const t = textsIn(language, TEXTS);
  const amountsOf = (period: Record<Movement, number>) =>
    MOVEMENTS.map((key) => (period[key] || "–").toLocaleString("id-ID"));

  const table = figures({
    labelShare: 0.12,
    layout: "dense",
    header: [t("month"), ...MOVEMENTS.map(t)],
    rows: statement.months.map((month, index) => [
      monthOf(new Date(Date.UTC(statement.year, index)), language),
      ...amountsOf(month),
    ]),
    total: [t("total"), ...amountsOf(statement)],
  });
  return {
    stack: [heading(t("byMonth")), table],
    fontSize: 8,
    unbreakable: true,
  };
}

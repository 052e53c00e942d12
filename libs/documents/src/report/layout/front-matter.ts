import { PROGRAM_TYPE_LABELS } from "@ronda/domain";
import type { Content } from "pdfmake/interfaces";
import { DISCLAIMER } from "../texts";
import { isoDayOf } from "../wording";
import { facts, grid } from "./grid";
import { CHAPTER, chapter, opening } from "./headings";
import type { Sheet } from "./sheet";
import { COLORS, WIDTH } from "./theme";

export function disclaimer(sheet: Sheet): Content {
  const style = { fontSize: 10.5, lineHeight: 1.4 };
  return [
    chapter(sheet, {
      id: "disclaimer",
      number: "",
      title: sheet.t("disclaimer"),
    }),
    DISCLAIMER.map((text) => ({
      ...sheet.set(text[sheet.report.language], WIDTH, style),
      marginTop: 10,
    })),
  ];
}

export function documentControl(sheet: Sheet): Content {
  const { report, t, version } = sheet;
  const days = [report.started_at, report.expired_at].flatMap((time) =>
    time ? isoDayOf(time) : [],
  );
  return [
    chapter(sheet, { id: "control", number: "", title: t("documentControl") }),
    facts(
      sheet,
      [
        [t("reference"), report.reference],
        [t("version"), version?.number.toString()],
        [t("engagement"), report.name],
        [t("type"), PROGRAM_TYPE_LABELS[report.type][report.language]],
        [t("company"), report.company_name],
        [
          t("classification"),
          { words: t("confidential"), bold: true, color: COLORS.error },
        ],
        [t("generated"), isoDayOf(report.generated_at)],
        [t("period"), days.length === 2 ? days.join(" – ") : null],
        [t("days"), report.duration_in_days?.toString()],
        [t("hours"), report.duration_in_hours?.toString()],
        [t("preparedBy"), report.issuer],
        [t("researchers"), report.researchers.join("\n") || "–"],
      ],
      7,
    ),
  ];
}

/** Made last, once every heading is known. */
export function contents(sheet: Sheet): Content {
  const rows = sheet.entries.map(({ id, number, title, parent }) => {
    const look = {
      linkToDestination: id,
      bold: !parent,
      fill: parent ? undefined : COLORS.panel,
    };
    return [
      { ...look, words: number, color: COLORS.primary },
      { ...look, words: title },
      { pageOf: id, fill: look.fill },
    ];
  });
  return [
    // The cover's section has ended, which starts the page.
    {
      ...opening(sheet.set(sheet.t("contents"), WIDTH, CHAPTER)),
      pageBreak: undefined,
    },
    grid(sheet, { widths: [44, 0, 44], rows }),
  ];
}

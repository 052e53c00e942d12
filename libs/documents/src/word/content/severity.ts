import {
  SCORE_RANGES,
  SEVERITY_BANDS,
  SEVERITY_LABELS,
  type Language,
} from "@ronda/domain";
import { REPORT_TEXTS } from "../../report/texts";
import { paragraph, run } from "../markup/paragraphs";
import { CELL_MARGIN, SEVERITY_FILLS } from "../markup/styles";
import { AFTER_TABLE, shares, table } from "../markup/tables";

export const RATINGS = [
  ...SEVERITY_BANDS.toReversed(),
  "informational",
] as const;
export type Counts = Record<(typeof RATINGS)[number], number>;

const IN_CELL = { style: "TableText" };

/** A label on the colour of one of our character styles. */
export const badge = (label: string, style: string) =>
  paragraph(run(`\u00A0${label}\u00A0`, { style }), IN_CELL);

/** A table whose bars are shaded paragraphs, so that it can be edited and read aloud. */
export function severityChart(
  counts: Counts,
  language: Language,
  width: number,
) {
  const widths = shares(width, [20, 17, 10, 53]);
  const longest = (widths[3] ?? 0) - 2 * CELL_MARGIN;
  const most = Math.max(...RATINGS.map((rating) => counts[rating]));
  const cell = (text: string, style = "TableText") =>
    paragraph(run(text), { style, keepNext: true });

  const rows = RATINGS.map((rating) => {
    const count = counts[rating];
    const range = rating === "informational" ? null : SCORE_RANGES[rating];
    const length = Math.max((longest * count) / most, CELL_MARGIN);
    const bar = {
      fill: SEVERITY_FILLS[rating],
      indent: { right: Math.round(longest - length) },
    };
    return {
      cells: [
        cell(SEVERITY_LABELS[rating][language]),
        cell(range ? `${range.min.toFixed(1)} – ${range.max.toFixed(1)}` : "–"),
        cell(String(count)),
        paragraph("", { ...IN_CELL, ...(count > 0 && bar) }),
      ],
    };
  });
  const { severity, score, total } = REPORT_TEXTS;
  const headings = [severity[language], score[language], total[language], ""];
  const cells = headings.map((text) => cell(text, "TableHeading"));
  return table(widths, [{ cells, isHeading: true }, ...rows]) + AFTER_TABLE;
}

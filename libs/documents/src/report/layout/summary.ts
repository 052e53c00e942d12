import {
  ASSET_TYPE_LABELS,
  SCORE_RANGES,
  SEVERITY_BANDS,
  SEVERITY_LABELS,
  sum,
} from "@ronda/domain";
import type { Content } from "pdfmake/interfaces";
import { findingIndex } from "./finding-index";
import { grid } from "./grid";
import { chapter, section } from "./headings";
import { prose } from "./prose";
import { figure, severityChart, severityTiles } from "./severity-chart";
import type { Sheet } from "./sheet";
import { COLORS, GAP, SEVERITY_COLORS, WIDTH } from "./theme";

const ID = "summary";

/** The chart and its header. */
const CHART_HEIGHT = 135;

export function executiveSummary(sheet: Sheet): Content {
  const { report, t } = sheet;
  const { language, targets } = report;
  const part = (at: number, title: string, room?: number) =>
    section(
      sheet,
      { id: `${ID}-${at}`, number: `1.${at}`, title, parent: ID },
      room,
    );
  const paragraph = (text: string): Content =>
    text ? { ...sheet.set(text, WIDTH), marginTop: GAP } : [];

  return [
    chapter(sheet, { id: ID, number: "1", title: t("executiveSummary") }),
    { stack: [severityTiles(sheet)], marginBottom: GAP },
    prose(sheet, report.executive_summary),
    part(1, t("scope")),
    paragraph(report.about),
    grid(sheet, {
      widths: [0, 150],
      header: [t("target"), t("type")],
      rows: targets.map(({ name, asset_type }) => [
        name,
        ASSET_TYPE_LABELS[asset_type][language],
      ]),
    }),
    prose(sheet, report.scope),
    part(2, t("methodology")),
    paragraph(report.methodology),
    paragraph(`${t("rating")} ${rangesOf(sheet)}.`),
    part(3, t("quickSummary")),
    quickTable(sheet),
    part(4, t("bySeverity"), CHART_HEIGHT),
    severityChart(sheet),
    part(5, t("findingIndex"), 100),
    findingIndex(sheet),
  ];
}

function rangesOf({ report }: Sheet): string {
  return SEVERITY_BANDS.map((band) => {
    const { min, max } = SCORE_RANGES[band];
    return `${SEVERITY_LABELS[band][report.language]}: ${min.toFixed(1)}–${max.toFixed(1)}`;
  }).join("; ");
}

/** Informational findings get a column only where there are some. */
function quickTable(sheet: Sheet): Content {
  const { targets, language } = sheet.report;
  const levels = targets.some(({ informational }) => informational)
    ? (["informational", ...SEVERITY_BANDS] as const)
    : SEVERITY_BANDS;
  const row = (words: string, counts: number[], look = {}) => [
    { words, ...look },
    ...counts.map((count) =>
      figure(count, { ...look, color: count ? COLORS.ink : COLORS.quiet }),
    ),
    figure(sum(counts), { ...look, bold: true }),
  ];
  const totals = levels.map((level) =>
    sum(targets.map((target) => target[level])),
  );

  return grid(sheet, {
    widths: [
      0,
      ...levels.map((level) => (level === "informational" ? 70 : 52)),
      44,
    ],
    header: [
      sheet.t("target"),
      ...levels.map((level) =>
        figure(SEVERITY_LABELS[level][language], SEVERITY_COLORS[level]),
      ),
      figure(sheet.t("total")),
    ],
    rows: [
      ...targets.map((target) =>
        row(
          target.name,
          levels.map((level) => target[level]),
        ),
      ),
      row(sheet.t("total"), totals, { bold: true, fill: COLORS.panel }),
    ],
  });
}

import type { ReportFinding } from "@ronda/contract";
import {
  RESOLUTION_LABELS,
  SEVERITY_BANDS,
  SEVERITY_LABELS,
} from "@ronda/domain";
import type { Content } from "pdfmake/interfaces";
import { grid, PADDING, type Cell } from "./grid";
import { tiles } from "./panels";
import type { Sheet } from "./sheet";
import { SEVERITY_COLORS } from "./theme";

const CHART_WIDTH = 190;

export const figure = (value: number | string, more = {}): Cell => ({
  words: `${value}`,
  alignment: "right",
  ...more,
});

/** Highest first. A rejected finding is never counted. */
function bySeverity({ report }: Sheet) {
  const standing = report.findings.filter(({ status }) => status !== "reject");
  return [...SEVERITY_BANDS.toReversed(), "informational" as const].map(
    (level) => ({
      label: SEVERITY_LABELS[level][report.language],
      ...SEVERITY_COLORS[level],
      findings: standing.filter(
        ({ severity }) =>
          (severity === "none" ? "informational" : severity) === level,
      ),
    }),
  );
}

export function severityTiles(sheet: Sheet): Content {
  const parts = bySeverity(sheet).map((level) => ({
    ...level,
    value: `${level.findings.length}`,
  }));
  return tiles(sheet, parts, 22);
}

const outcomeOf = ({ status, resolution }: ReportFinding) =>
  status === "resolve" ? resolution : null;

/** A bar for each severity, beside what has become of its findings. */
export function severityChart(sheet: Sheet): Content {
  const { t, report } = sheet;
  const levels = bySeverity(sheet);
  const most = Math.max(1, ...levels.map(({ findings }) => findings.length));
  const outcomes = [null, "fixed", "accepted_risk"] as const;

  const rows = levels.map(({ label, fill, findings }): Cell[] => {
    const w = ((CHART_WIDTH - 2 * PADDING) * findings.length) / most;
    return [
      label,
      {
        canvas: [
          { type: "rect", x: 0, y: 0, w: w || 0.75, h: 10, color: fill },
        ],
      },
      figure(findings.length, { bold: true }),
      ...outcomes.map((outcome) =>
        figure(findings.filter((one) => outcomeOf(one) === outcome).length),
      ),
    ];
  });
  const header = [
    t("severity"),
    "",
    figure(t("total")),
    ...outcomes.map((outcome) =>
      figure(outcome ? RESOLUTION_LABELS[outcome][report.language] : t("open")),
    ),
  ];
  return grid(sheet, {
    widths: [0, CHART_WIDTH, 44, 52, 58, 76],
    header,
    rows,
  });
}

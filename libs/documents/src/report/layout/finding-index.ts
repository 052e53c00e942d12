import type { ReportFinding } from "@ronda/contract";
import { SEVERITY_LABELS } from "@ronda/domain";
import type { Content } from "pdfmake/interfaces";
import { statusOf } from "../wording";
import { grid } from "./grid";

import { figure } from "./severity-chart";
import type { Entry, Sheet } from "./sheet";
import { COLORS, GAP, SEVERITY_COLORS, WIDTH } from "./theme";

export const FINDINGS_ID = "findings";

export function entryOf({ title }: ReportFinding, at: number): Entry {
  return {
    id: `finding-${at + 1}`,
    number: `2.${at + 1}`,
    title,
    parent: FINDINGS_ID,
  };
}

/** A rejected finding's severity is grey: it is no risk that stands. */
export function colorsOf({ status, severity }: ReportFinding) {
  return status === "reject"
    ? { fill: COLORS.panel, color: COLORS.quiet }
    : SEVERITY_COLORS[severity];
}

export function findingIndex(sheet: Sheet): Content {
  const { t, report } = sheet;
  const rows = report.findings.map((finding, at) => {
    const { id, number, title } = entryOf(finding, at);
    const about = `\n${finding.reference} · ${finding.target.name}`;
    const words = [
      { text: title, bold: true },
      { text: about, fontSize: 7.5, color: COLORS.quiet },
    ];
    const severity = SEVERITY_LABELS[finding.severity][report.language];
    const score = finding.cvss_score?.toFixed(1) ?? "";
    return [
      { words: number, color: COLORS.primary },
      { words, linkToDestination: id },
      { words: `${severity} ${score}`, bold: true, ...colorsOf(finding) },
      statusOf(finding, report.language),
      { pageOf: id },
    ];
  });
  const header = [
    "",
    t("finding"),
    t("severity"),
    t("status"),
    figure(t("page")),
  ];

  return rows.length > 0
    ? grid(sheet, { widths: [42, 0, 72, 116, 50], header, rows })
    : { ...sheet.set(t("noFindings"), WIDTH), marginTop: GAP };
}

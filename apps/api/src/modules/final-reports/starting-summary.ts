import type { PentestReport, ReportFinding } from "@ronda/contract";
import {
  block,
  SEVERITY_BANDS,
  SEVERITY_LABELS,
  type Block,
  type RichText,
} from "@ronda/domain";
import { SUMMARY_WORDS } from "./summary-words";

const MOST_NAMED = 5;

/** Only what the report's figures say. Judging them is left to its author. */
export function startingSummary(report: PentestReport): RichText {
  const words = SUMMARY_WORDS[report.language];
  const findings = report.findings.filter(({ status }) => status !== "reject");
  const opening = words.opening({
    company: report.company_name,
    name: report.name,
    isAssessment: report.type === "pva",
    targets: report.targets.length,
  });
  const results = findings.length
    ? resultsOf(report, findings)
    : [block.paragraph(words.nothingFound)];

  return {
    blocks: [
      block.paragraph(opening),
      ...results,
      block.paragraph(words.limits),
    ],
  };
}

function resultsOf(
  { language }: PentestReport,
  findings: ReportFinding[],
): Block[] {
  const words = SUMMARY_WORDS[language];
  const bySeverity = [...SEVERITY_BANDS.toReversed(), "informational" as const]
    .map((band) => ({
      label: SEVERITY_LABELS[band][language].toLowerCase(),
      count: findings.filter((finding) => bandOf(finding) === band).length,
    }))
    .flatMap(({ label, count }) => (count ? `${count} ${label}` : []));
  const standings = (["fixed", "accepted", "open"] as const).flatMap((fate) => {
    const { length } = findings.filter((finding) => fateOf(finding) === fate);
    return length ? words.standing(length, fate) : [];
  });
  const open = findings.filter((finding) => fateOf(finding) === "open");
  const gravest = open
    .slice(0, MOST_NAMED)
    .map(
      ({ title, severity, target }) =>
        `${title} (${SEVERITY_LABELS[severity][language]}, ${target.name})`,
    );

  return [
    block.paragraph(
      `${words.found(findings.length, bySeverity)} ${words.progress(standings)}`,
    ),
    ...(open.length
      ? [block.paragraph(words.fixFirst), block.list("ordered", gravest)]
      : []),
  ];
}

const bandOf = ({ severity }: ReportFinding) =>
  severity === "none" ? "informational" : severity;

function fateOf({ resolution }: ReportFinding) {
  if (!resolution) return "open";
  return resolution === "fixed" ? "fixed" : "accepted";
}

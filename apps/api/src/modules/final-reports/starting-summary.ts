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
  const tally = new Intl.ListFormat(language).format(bySeverity);

  const unfixed = findings.filter(({ resolution }) => resolution !== "fixed");
  const open = unfixed.filter(({ status }) => status !== "resolve");
  const progress = words.progress({
    fixed: findings.length - unfixed.length,
    accepted: unfixed.length - open.length,
    open: open.length,
  });
  const gravest = open
    .slice(0, MOST_NAMED)
    .map(
      ({ title, severity, target }) =>
        `${title} (${SEVERITY_LABELS[severity][language]}, ${target.name})`,
    );

  return [
    block.paragraph(`${words.found(findings.length, tally)} ${progress}`),
    ...(open.length
      ? [block.paragraph(words.fixFirst), block.list("ordered", gravest)]
      : []),
  ];
}

const bandOf = ({ severity }: ReportFinding) =>
  severity === "none" ? "informational" : severity;

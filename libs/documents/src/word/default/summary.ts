import { SEVERITY_BANDS, SEVERITY_LABELS } from "@ronda/domain";
import {
  cell,
  grid,
  heading,
  headings,
  line,
  section,
  unless,
  type Say,
} from "./blocks";

const COUNTED = ["informational", ...SEVERITY_BANDS] as const;
const CENTRED = { align: "center" } as const;

export function summary(say: Say): string {
  return [
    heading(1, say("executiveSummary"), true),
    section("about", line("{about}")),
    line("{@executive_summary}"),
    heading(2, say("scope")),
    grid(
      [3, 1],
      [
        headings([say("target"), say("type")]),
        {
          cells: [
            cell("{#targets}{target.name}"),
            cell("{target.type}{/targets}"),
          ],
        },
      ],
    ),
    line("{@scope_notes}"),
    section(
      "methodology",
      heading(2, say("methodology")),
      line("{methodology}"),
    ),
    heading(2, say("quickSummary")),
    quickSummary(say),
    heading(2, say("bySeverity")),
    line(say("rating"), undefined, { keepNext: true }),
    line("{@severity_chart}"),
    section("has_findings", heading(2, say("findingIndex")), findingIndex(say)),
    unless("has_findings", line(say("noFindings"))),
  ].join("");
}

function quickSummary(say: Say): string {
  const labels = COUNTED.map((rating) => say(SEVERITY_LABELS[rating]));
  const totals = [...COUNTED, "total"].map((rating) => `{count.${rating}}`);
  return grid(
    [30, 15, 11, 11, 11, 11, 11],
    [
      headings([say("target"), ...labels, say("total")], 1),
      {
        cells: [
          cell("{#targets}{target.name}"),
          ...COUNTED.map((rating) => cell(`{target.${rating}}`, CENTRED)),
          cell("{target.total}{/targets}", CENTRED),
        ],
      },
      {
        cells: [
          line(say("total"), "TableHeading"),
          ...totals.map((total) => line(total, "TableHeading", CENTRED)),
        ],
      },
    ],
  );
}

function findingIndex(say: Say): string {
  return grid(
    [7, 50, 17, 26],
    [
      headings(["No.", say("finding"), say("severity"), say("status")]),
      {
        isWhole: true,
        cells: [
          "{#findings}{finding.number}",
          "{finding.title}",
          "{@finding.badge}",
          "{finding.status}{/findings}",
        ].map((text) => cell(text)),
      },
    ],
  );
}

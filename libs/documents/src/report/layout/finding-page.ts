import type { ReportFinding } from "@ronda/contract";
import {
  ASSET_TYPE_LABELS,
  isBlank,
  outlineOf,
  SEVERITY_LABELS,
  type RichText,
} from "@ronda/domain";
import type { Content, ContentStack } from "pdfmake/interfaces";
import { isoDayOf, retestResultOf, statusOf } from "../wording";
import { roomFor } from "./attachment";
import { colorsOf } from "./finding-index";
import { facts, grid } from "./grid";
import { listed, subheading } from "./headings";
import { tiles } from "./panels";
import { prose } from "./prose";
import type { Entry, Sheet } from "./sheet";
import { COLORS, GAP, WIDTH } from "./theme";

export function findingPage(
  sheet: Sheet,
  finding: ReportFinding,
  entry: Entry,
): ContentStack {
  const { t, set } = sheet;
  const kicker = `${t("vulnerabilityReport")} · ${finding.reference}`;
  const title = {
    fontSize: 17,
    bold: true,
    color: COLORS.night,
    lineHeight: 1.1,
  };
  const part = (heading: string, text: RichText): Content =>
    isBlank(text)
      ? []
      : [
          subheading(sheet, heading, roomFor(sheet, outlineOf(text.blocks)[0])),
          prose(sheet, text, finding.link),
        ];

  return {
    stack: [
      set(kicker, WIDTH, { bold: true, color: COLORS.quiet }),
      { ...listed(sheet, entry, title), marginTop: 2 },
      finding.status === "reject"
        ? {
            ...set(t("rejected"), WIDTH, { bold: true, color: COLORS.error }),
            marginTop: GAP,
          }
        : [],
      details(sheet, finding),
      part(t("description"), finding.content),
      part(t("impact"), finding.impact),
      part(t("remediation"), finding.remediation),
      retests(sheet, finding),
    ],
  };
}

function details(sheet: Sheet, finding: ReportFinding): Content {
  const { t } = sheet;
  const { language } = sheet.report;
  const { target, target_url: url, cvss_string: vector } = finding;
  const code = (words: string) => ({ words, font: "Code", fontSize: 8 });
  const fill = COLORS.panel;

  return [
    tiles(
      sheet,
      [
        {
          label: t("severity"),
          value: SEVERITY_LABELS[finding.severity][language],
          ...colorsOf(finding),
        },
        {
          label: t("score"),
          value: finding.cvss_score?.toFixed(1) ?? "–",
          fill,
        },
        {
          label: t("status"),
          value: statusOf(finding, language),
          fill,
          share: 2.2,
        },
      ],
      12,
    ),
    facts(
      sheet,
      [
        [t("weakness"), finding.weakness?.label ?? "–"],
        [
          t("target"),
          `${target.name} (${ASSET_TYPE_LABELS[target.asset_type][language]})`,
        ],
        [t("location"), url && code(url)],
        [t("vector"), vector ? code(vector) : "–"],
        [t("reported"), isoDayOf(finding.submitted_at)],
      ],
      3,
    ),
  ];
}

function retests(sheet: Sheet, finding: ReportFinding): Content {
  const { t, report } = sheet;
  const rows = finding.retests.map((retest) => [
    isoDayOf(retest.at),
    { words: retestResultOf(retest, report.language), bold: true },
    retest.note ?? "",
  ]);
  if (rows.length === 0) return [];
  const header = [t("date"), t("result"), t("note")];
  return [
    subheading(sheet, t("retests")),
    grid(sheet, { widths: [66, 200, 0], header, rows }),
  ];
}

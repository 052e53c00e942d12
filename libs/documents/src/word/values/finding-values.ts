import type { ReportFinding } from "@ronda/contract";
import {
  ASSET_TYPE_LABELS,
  SEVERITY_LABELS,
  type Language,
} from "@ronda/domain";
import { isoDayOf, retestResultOf, statusOf } from "../../report/wording";
import { badge } from "../content/severity";
import { rich, type ValuesIn } from "./value-kinds";

/** Below the finding's title and its Description, Impact and Remediation. */
const TOP_HEADING = 4;

export function findingValues(
  finding: ReportFinding,
  number: number,
  language: Language,
): ValuesIn<"findings"> {
  const { weakness, target, severity, link, retests } = finding;
  const label = SEVERITY_LABELS[severity][language];

  return {
    "finding.number": number,
    "finding.reference": finding.reference,
    "finding.title": finding.title,
    "finding.weakness": weakness && `${weakness.label} (${weakness._id})`,
    "finding.target": target.name,
    "finding.target_type": ASSET_TYPE_LABELS[target.asset_type][language],
    "finding.location": finding.target_url,
    "finding.score": finding.cvss_score?.toFixed(1),
    "finding.vector": finding.cvss_string,
    "finding.severity": label,
    "finding.badge": {
      write: () =>
        badge(label, severity === "none" ? "informational" : severity),
    },
    "finding.status": statusOf(finding, language),
    "finding.date": isoDayOf(finding.submitted_at),
    "finding.description": rich(finding.content, TOP_HEADING, link),
    "finding.impact": rich(finding.impact, TOP_HEADING, link),
    "finding.remediation": rich(finding.remediation, TOP_HEADING, link),
    "finding.is_first": number === 1,
    "finding.is_rejected": finding.status === "reject",
    "finding.has_retests": retests.length > 0,
    retests: retests.map((retest): ValuesIn<"retests"> => ({
      "retest.date": isoDayOf(retest.at),
      "retest.result": retestResultOf(retest, language),
      "retest.note": retest.note,
    })),
  };
}

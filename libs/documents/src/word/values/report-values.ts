import type { PentestReport } from "@ronda/contract";
import { ASSET_TYPE_LABELS, sum } from "@ronda/domain";
import { coverTitleOf, isoDayOf } from "../../report/wording";
import { contentsMark } from "../content/contents";
import { RATINGS, severityChart, type Counts } from "../content/severity";
import { checklistValues } from "./checklist-values";
import { findingValues } from "./finding-values";
import { rich, type ValuesIn } from "./value-kinds";

export interface CitedCertificate {
  number: string;
  name: string;
  issued_at: string;
  valid_until: string;
  verification_url: string;
}

const totalOf = (counts: Counts) =>
  sum(RATINGS.map((rating) => counts[rating]));

export function reportValues(
  report: PentestReport,
  certificate?: CitedCertificate,
): ValuesIn<"report"> {
  const { language, targets, findings, checklists } = report;
  const counts = Object.fromEntries(
    RATINGS.map((rating) => [rating, sum(targets.map((one) => one[rating]))]),
  ) as Counts;

  return {
    title: coverTitleOf(report),
    name: report.name,
    reference: report.reference,
    about: report.about,
    company: report.company_name,
    issuer: report.issuer,
    methodology: report.methodology,
    start_date: report.started_at && isoDayOf(report.started_at),
    end_date: report.expired_at && isoDayOf(report.expired_at),
    days: report.duration_in_days,
    hours: report.duration_in_hours,
    date: isoDayOf(report.generated_at),
    researchers: report.researchers.join(", "),
    contents: { write: ({ room }) => contentsMark(room.width) },
    executive_summary: rich(report.executive_summary, 3),
    scope_notes: rich(report.scope, 3),
    severity_chart: {
      write: ({ room }) => severityChart(counts, language, room.width),
    },
    "count.total": totalOf(counts),
    "count.critical": counts.critical,
    "count.high": counts.high,
    "count.medium": counts.medium,
    "count.low": counts.low,
    "count.informational": counts.informational,
    "certificate.number": certificate?.number,
    "certificate.name": certificate?.name,
    "certificate.issued": certificate && isoDayOf(certificate.issued_at),
    "certificate.valid_until": certificate?.valid_until,
    "certificate.url": certificate?.verification_url,
    has_certificate: !!certificate,
    has_findings: findings.length > 0,
    has_checklists: checklists.length > 0,
    targets: targets.map((target): ValuesIn<"targets"> => ({
      "target.name": target.name,
      "target.type": ASSET_TYPE_LABELS[target.asset_type][language],
      "target.total": totalOf(target),
      "target.critical": target.critical,
      "target.high": target.high,
      "target.medium": target.medium,
      "target.low": target.low,
      "target.informational": target.informational,
    })),
    findings: findings.map((one, at) => findingValues(one, at + 1, language)),
    checklists: checklists.map((one) => checklistValues(one, language)),
  };
}

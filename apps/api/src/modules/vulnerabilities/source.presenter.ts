import type { VulnerabilitySource } from "@ronda/contract";
import { inLanguage, type Language, type Wording } from "@ronda/domain";
import type { SightingRow } from "./vulnerabilities.table";

/** A file can put megabytes in any field. */
const MAX_TEXT = 20_000;
const MAX_REFERENCES = 100;

const clipped = (text: string) =>
  text.length > MAX_TEXT ? `${text.slice(0, MAX_TEXT)}…` : text;

export function presentSource(
  { details, ...row }: SightingRow,
  language: Language,
): VulnerabilitySource {
  const said = (wording?: Wording) =>
    wording ? clipped(inLanguage(wording, language)) : undefined;
  return {
    _id: row.id,
    tool: row.tool,
    rule: row.rule,
    title: said(details.title) ?? row.rule,
    severity: row.severity,
    score: row.score,
    is_reported: row.isReported,
    first_seen_at: row.firstSeenAt.toISOString(),
    last_seen_at: row.lastSeenAt.toISOString(),
    last_scan: row.lastScanId,
    target: row.target,
    location: said(details.location),
    line: details.line,
    matcher: said(details.matcher),
    parameter: said(details.parameter),
    method: said(details.method),
    package: said(details.package),
    version: said(details.version),
    fixed_version: said(details.fixedVersion),
    vector: said(details.vector),
    description: said(details.description),
    remediation: said(details.remediation),
    evidence: said(details.evidence),
    references: [...new Set(details.references)]
      .slice(0, MAX_REFERENCES)
      .map(clipped),
  };
}

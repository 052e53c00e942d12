import type { Unplaced } from "../format";
import {
  cvesIn,
  fieldsOf,
  integerOf,
  joined,
  listOf,
  scoreOf,
  severityNamed,
  textOf,
  weaknessIn,
  type Fields,
} from "../values";

/** How to read an entry of each of a section's lists. */
export const TRIVY_ENTRIES: Record<string, (entry: Fields) => Unplaced> = {
  Vulnerabilities: vulnerability,
  Misconfigurations: misconfiguration,
  Secrets: secret,
  Licenses: licence,
};

function vulnerability(entry: Fields): Unplaced {
  const rule = textOf(entry.VulnerabilityID);
  const name = textOf(entry.PkgName);
  const version = textOf(entry.InstalledVersion);
  const fixedVersion = textOf(entry.FixedVersion);
  const sources = fieldsOf(entry.CVSS);
  const cvss = fieldsOf(
    sources[textOf(entry.SeveritySource) ?? "nvd"] ??
      sources.nvd ??
      Object.values(sources)[0],
  );
  return {
    rule,
    package: name,
    location: textOf(entry.PkgPath),
    differsBy: version,
    version,
    fixedVersion,
    title: textOf(entry.Title) ?? joined([name, rule], ": "),
    severity: severityNamed(entry.Severity),
    description: textOf(entry.Description),
    remediation:
      name && fixedVersion
        ? {
            en: `Upgrade ${name} to ${fixedVersion}.`,
            id: `Perbarui ${name} ke versi ${fixedVersion}.`,
          }
        : undefined,
    references: [entry.PrimaryURL, ...listOf(entry.References)],
    cves: cvesIn(rule),
    weakness: weaknessIn(entry.CweIDs),
    score: scoreOf(cvss.V3Score ?? cvss.V40Score ?? cvss.V2Score),
    vector: textOf(cvss.V3Vector ?? cvss.V40Vector ?? cvss.V2Vector),
  };
}

function misconfiguration(entry: Fields): Unplaced {
  const cause = fieldsOf(entry.CauseMetadata);
  const lines = listOf(fieldsOf(cause.Code).Lines).map(
    (line) => fieldsOf(line).Content,
  );
  return {
    rule: textOf(entry.ID) ?? textOf(entry.AVDID),
    matcher: textOf(cause.Resource),
    differsBy: joined([cause.StartLine, entry.Message]),
    line: integerOf(cause.StartLine),
    title: textOf(entry.Title),
    severity: severityNamed(entry.Severity),
    description: textOf(entry.Description),
    remediation: textOf(entry.Resolution),
    evidence: [entry.Message, lines.filter(textOf).join("\n")],
    references: [entry.PrimaryURL, ...listOf(entry.References)],
  };
}

function secret(entry: Fields): Unplaced {
  return {
    rule: textOf(entry.RuleID),
    differsBy: joined([entry.StartLine, entry.Match]),
    line: integerOf(entry.StartLine),
    title: textOf(entry.Title),
    severity: severityNamed(entry.Severity),
    remediation: {
      en: "Revoke this secret, issue a new one, and keep it out of the file.",
      id: "Cabut rahasia ini, terbitkan yang baru, dan jangan simpan di dalam berkas.",
    },
    // Trivy has masked the secret itself.
    evidence: [entry.Match],
    weakness: "CWE-798",
  };
}

function licence(entry: Fields): Unplaced {
  const name = textOf(entry.Name);
  return {
    rule: name,
    package: textOf(entry.PkgName),
    location: textOf(entry.FilePath),
    title: name && { en: `${name} licence`, id: `Lisensi ${name}` },
    severity: severityNamed(entry.Severity),
    evidence: [entry.Category],
    references: [entry.Link],
  };
}

import {
  VULNERABILITY_SEVERITIES,
  SEVERITY_LABELS,
  VULNERABILITIES_PATH,
} from "@ronda/domain";
import { listPath, Stat, Stats, useLanguage } from "@ronda/ui";
import { useCounts } from "../endpoints";
import { useTexts } from "../texts";

/** What is open across a company's projects. Each figure leads to its list. */
export function OpenVulnerabilityStats() {
  const t = useTexts();
  const language = useLanguage();
  const query = useCounts({ query: { q: "status=open" } });

  return (
    <Stats>
      {VULNERABILITY_SEVERITIES.toReversed().map((severity) => (
        <Stat
          key={severity}
          label={SEVERITY_LABELS[severity][language]}
          query={query}
          value={(counts) => counts.severity[severity]}
          to={listPath(VULNERABILITIES_PATH, { severity: [severity] })}
        />
      ))}
      <Stat
        label={t("overdue")}
        query={query}
        value={(counts) => counts.overdue}
        to={listPath(VULNERABILITIES_PATH, { overdue: ["true"] })}
      />
    </Stats>
  );
}

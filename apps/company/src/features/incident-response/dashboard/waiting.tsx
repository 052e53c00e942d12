import {
  MAX_LISTED_ALERTS,
  type ResponseOf,
  type responseWork,
} from "@ronda/contract";
import {
  ALERTS_PATH,
  INCIDENTS_PATHS,
  SEVERITY_BANDS,
  VULNERABILITY_SEVERITIES,
} from "@ronda/domain";
import { listPath, Section, SeverityTag, SideBySide } from "@ronda/ui";
import { CountLink, ViewAll } from "@ronda/views";
import { useTexts } from "./texts";

const newAlerts = (...severity: string[]) =>
  listPath(ALERTS_PATH, { status: ["new"], severity });
const openIncidents = (...severity: string[]) =>
  listPath(INCIDENTS_PATHS.company, { open: ["true"], severity });

export function Waiting(work: ResponseOf<typeof responseWork>) {
  const t = useTexts();
  const severities = VULNERABILITY_SEVERITIES.filter(
    (one) => one !== "informational" || work.new_alerts[one] > 0,
  );

  return (
    <SideBySide>
      <Section
        title={t("newAlerts")}
        actions={<ViewAll to={newAlerts()} title={t("newAlerts")} />}
      >
        {severities.toReversed().map((severity) => (
          <CountLink
            key={severity}
            to={newAlerts(severity)}
            count={work.new_alerts[severity]}
            max={MAX_LISTED_ALERTS}
          >
            <SeverityTag severity={severity} />
          </CountLink>
        ))}
      </Section>
      <Section
        title={t("openIncidents")}
        actions={<ViewAll to={openIncidents()} title={t("openIncidents")} />}
      >
        {SEVERITY_BANDS.toReversed().map((severity) => (
          <CountLink
            key={severity}
            to={openIncidents(severity)}
            count={work.open_incidents[severity]}
          >
            <SeverityTag severity={severity} />
          </CountLink>
        ))}
      </Section>
    </SideBySide>
  );
}

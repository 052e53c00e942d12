import { INCIDENT_LIMITS, type Alert, type NewIncident } from "@ronda/contract";
import { rankOfSeverity } from "@ronda/domain";

/** Named after the worst of the alerts, and as severe. No incident is informational. */
export function proposedIncident(alerts: Alert[]): NewIncident {
  const { title, severity } = alerts.reduce((worst, one) =>
    rankOfSeverity(one.severity) > rankOfSeverity(worst.severity) ? one : worst,
  );
  return {
    title: title.replace(/\s+/g, " ").slice(0, INCIDENT_LIMITS.title),
    severity: severity === "informational" ? "low" : severity,
    is_restricted: false,
  };
}

import { defineQuery } from "@ronda/api-client";
import { incidentReport } from "@ronda/contract";

export const useIncidentReport = defineQuery(incidentReport, {
  provides: ["Incident", "Alert"],
});

export { useIncident, useIncidentPeople, useIncidents } from "./endpoints";
export { IncidentFields } from "./incident-fields";
export { PhaseTag } from "./incident-tags";
export { IncidentTable } from "./list/incident-table";
export * from "./load-pages";

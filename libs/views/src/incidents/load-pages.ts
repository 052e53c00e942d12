export const loadIncidentPage = () =>
  import("./detail/incident-page").then((m) => m.IncidentPage);

export const loadIncidentReportPage = () =>
  import("../incident-report/report-page").then((m) => m.IncidentReportPage);

export const loadIncidentsPage = () =>
  import("./list/incidents-page").then((m) => m.IncidentsPage);

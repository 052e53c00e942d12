import Fire from "@mui/icons-material/LocalFireDepartmentOutlined";
import {
  ADMIN_ROLES,
  incidentPath,
  incidentReportPath,
  INCIDENTS_PATHS,
} from "@ronda/domain";
import {
  loadIncidentPage,
  loadIncidentReportPage,
  loadIncidentsPage,
  useIncidents,
  type Feature,
} from "@ronda/views";

const PAGES = {
  [INCIDENTS_PATHS.internal]: loadIncidentsPage,
  [`${incidentPath("internal", ":id")}/:type?`]: loadIncidentPage,
  [incidentReportPath("internal", ":id")]: loadIncidentReportPage,
};

const useOpenCount = () =>
  useIncidents({ query: { q: "open=true", limit: 1 } }).data?.count;

export const feature: Feature = {
  routes: Object.entries(PAGES).map(([path, page]) => ({
    path,
    roles: ADMIN_ROLES,
    page,
  })),
  menu: [
    {
      path: INCIDENTS_PATHS.internal,
      title: { en: "Incidents", id: "Insiden" },
      icon: Fire,
      order: 25,
      useBadge: useOpenCount,
    },
  ],
};

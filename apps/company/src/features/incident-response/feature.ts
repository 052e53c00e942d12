import Dashboard from "@mui/icons-material/InsightsOutlined";
import Entity from "@mui/icons-material/HubOutlined";
import Incident from "@mui/icons-material/LocalFireDepartmentOutlined";
import Alert from "@mui/icons-material/NotificationImportantOutlined";
import Settings from "@mui/icons-material/TuneRounded";
import {
  alertPath,
  ALERTS_PATH,
  ENTITIES_PATH,
  entityPath,
  incidentPath,
  incidentReportPath,
  INCIDENTS_PATHS,
  RESPONSE_DASHBOARD_PATH,
  RESPONSE_SETTINGS_PATH,
} from "@ronda/domain";
import {
  loadIncidentPage,
  loadIncidentReportPage,
  loadIncidentsPage,
  type Feature,
} from "@ronda/views";

const PAGES = {
  [RESPONSE_DASHBOARD_PATH]: () =>
    import("./dashboard/dashboard-page").then((m) => m.DashboardPage),
  [INCIDENTS_PATHS.company]: loadIncidentsPage,
  [`${incidentPath("company", ":id")}/:type?`]: loadIncidentPage,
  [incidentReportPath("company", ":id")]: loadIncidentReportPage,
  [ALERTS_PATH]: () => import("./alerts/alerts-page").then((m) => m.AlertsPage),
  [alertPath(":id")]: () =>
    import("./alerts/alert-page").then((m) => m.AlertPage),
  [ENTITIES_PATH]: () =>
    import("./entities/entities-page").then((m) => m.EntitiesPage),
  [entityPath(":id")]: () =>
    import("./entities/entity-page").then((m) => m.EntityPage),
  [`${RESPONSE_SETTINGS_PATH}/:tab?`]: () =>
    import("./settings/settings-page").then((m) => m.SettingsPage),
};

const MENU = [
  {
    path: RESPONSE_DASHBOARD_PATH,
    title: { en: "Dashboard", id: "Dasbor" },
    icon: Dashboard,
  },
  {
    path: INCIDENTS_PATHS.company,
    title: { en: "Incidents", id: "Insiden" },
    icon: Incident,
  },
  { path: ALERTS_PATH, title: { en: "Alerts", id: "Peringatan" }, icon: Alert },
  {
    path: ENTITIES_PATH,
    title: { en: "Entities", id: "Entitas" },
    icon: Entity,
  },
  {
    path: RESPONSE_SETTINGS_PATH,
    title: { en: "Set-up", id: "Penyiapan" },
    icon: Settings,
  },
];

export const feature: Feature = {
  routes: Object.entries(PAGES).map(([path, page]) => ({
    path,
    roles: ["company"],
    permission: "incident:read",
    page,
  })),
  menu: MENU.map((entry, index) => ({
    ...entry,
    group: { en: "Incident response", id: "Tanggap insiden" },
    order: 64 + index,
  })),
};

import type { Audience } from "./roles";

type Reader = Exclude<Audience, "guardian">;

const RESPONSE = "/dc/incident-response";

export const RESPONSE_DASHBOARD_PATH = `${RESPONSE}/dashboard`;
export const ALERTS_PATH = `${RESPONSE}/alert`;
export const ENTITIES_PATH = `${RESPONSE}/entity`;
export const RESPONSE_SETTINGS_PATH = `${RESPONSE}/settings`;
export const INCIDENTS_PATHS: Record<Reader, string> = {
  company: `${RESPONSE}/incident`,
  internal: "/di/incident",
};
export const THREAT_MAP_PATH = "/threatmap";
export const PDP_ASSIST_PATH = "/PDPAssist";

export const INCIDENT_TABS = [
  "overview",
  "timeline",
  "tasks",
  "alerts",
  "entities",
  "evidence",
  "breach",
] as const;
export type IncidentTab = (typeof INCIDENT_TABS)[number];

export const alertPath = (id: string) => `${ALERTS_PATH}/detail/${id}`;

export const entityPath = (id: string) => `${ENTITIES_PATH}/detail/${id}`;

export const incidentPath = (reader: Reader, id: string, tab?: IncidentTab) =>
  `${INCIDENTS_PATHS[reader]}/detail/${id}${tab ? `/${tab}` : ""}`;

export const incidentReportPath = (reader: Reader, id: string) =>
  `${INCIDENTS_PATHS[reader]}/report/${id}`;

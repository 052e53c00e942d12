import {
  ADMIN_QUEUES,
  ENGINE_PATHS,
  INCIDENTS_PATHS,
  type AdminQueue,
} from "@ronda/domain";
import { listPath } from "@ronda/ui";
import { queueLink } from "@ronda/views";
import {
  COMPANIES_PATH,
  GUARDIANS_PATH,
  KYC_QUEUE_PATH,
} from "../../accounts/paths";
import { REQUESTS_PATH } from "../../requests/waiting";

const FINDINGS_PATH = "/di/report";
export const PROGRAMS_PATH = "/di/program";

const oldestFirst = (path: string, name: AdminQueue, sort = "created_at") =>
  listPath(path, { ...ADMIN_QUEUES[name], sort: [sort] });

export const QUEUE_LINKS: Record<AdminQueue, string> = {
  triage: FINDINGS_PATH + queueLink("waiting"),
  overdue: FINDINGS_PATH + queueLink("overdue"),
  appeals: FINDINGS_PATH + queueLink("appeals"),
  programs: oldestFirst(PROGRAMS_PATH, "programs", "changed_at"),
  identities: KYC_QUEUE_PATH,
  requests: oldestFirst(REQUESTS_PATH, "requests"),
  incidents: oldestFirst(INCIDENTS_PATHS.internal, "incidents"),
  scans: oldestFirst(ENGINE_PATHS.internal, "scans"),
};

export const GROWTH_LISTS = {
  companies: COMPANIES_PATH,
  guardians: GUARDIANS_PATH,
  programs: PROGRAMS_PATH,
  findings: FINDINGS_PATH,
};

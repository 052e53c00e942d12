import type { Audience } from "./roles";

type Reader = Exclude<Audience, "guardian">;

export const PROJECTS_PATH = "/dc/scan/projects";
export const VULNERABILITIES_PATH = "/dc/scan/vulnerabilities";
export const OWNERSHIP_PATH = "/dc/scan/ownership";
export const ENGINE_PATHS: Record<Reader, string> = {
  company: "/dc/scan/engine",
  internal: "/di/engine",
};
export const SCANNER_PATH = "/scanner";

export const projectPath = (id: string) => `${PROJECTS_PATH}/detail/${id}`;

export const scanPath = (reader: Reader, id: string) =>
  `${ENGINE_PATHS[reader]}/detail/${id}`;

export const vulnerabilityPath = (reader: Reader, id: string) =>
  reader === "company"
    ? `${VULNERABILITIES_PATH}/detail/${id}`
    : `/di/engine/vulnerability/${id}`;

/** In the back-office: a vulnerability assessment, open at one of its scans. */
export const programScanPath = (programId: string, scanId: string) =>
  `/di/program/detail/${programId}/pva/${scanId}`;

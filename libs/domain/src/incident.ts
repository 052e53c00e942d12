import type { Localized } from "./language";

export const INCIDENT_PHASES = [
  "triage",
  "containment",
  "eradication",
  "recovery",
  "closed",
] as const;
export type IncidentPhase = (typeof INCIDENT_PHASES)[number];

export const INCIDENT_PHASE_LABELS: Record<IncidentPhase, Localized> = {
  triage: { en: "Triage", id: "Triase" },
  containment: { en: "Containment", id: "Pembendungan" },
  eradication: { en: "Eradication", id: "Pemberantasan" },
  recovery: { en: "Recovery", id: "Pemulihan" },
  closed: { en: "Closed", id: "Ditutup" },
};

/** The parts of its report that people write. */
export const INCIDENT_ACCOUNTS = [
  "summary",
  "impact",
  "root_cause",
  "lessons",
] as const;
export type IncidentAccount = (typeof INCIDENT_ACCOUNTS)[number];

export const INCIDENT_ACCOUNT_LABELS: Record<IncidentAccount, Localized> = {
  summary: { en: "Summary", id: "Ringkasan" },
  impact: { en: "Impact", id: "Dampak" },
  root_cause: { en: "Root cause", id: "Akar masalah" },
  lessons: { en: "Lessons", id: "Pelajaran" },
};

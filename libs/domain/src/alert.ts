import type { Localized } from "./language";

export const ALERT_FORMATS = ["generic", "wazuh", "suricata"] as const;
export type AlertFormat = (typeof ALERT_FORMATS)[number];

export const ALERT_FORMAT_LABELS: Record<AlertFormat, Localized> = {
  generic: { en: "Generic JSON", id: "JSON umum" },
  wazuh: { en: "Wazuh", id: "Wazuh" },
  suricata: { en: "Suricata", id: "Suricata" },
};

export const ALERT_STATUSES = [
  "new",
  "acknowledged",
  "escalated",
  "dismissed",
] as const;
export type AlertStatus = (typeof ALERT_STATUSES)[number];

export const ALERT_STATUS_LABELS: Record<AlertStatus, Localized> = {
  new: { en: "New", id: "Baru" },
  acknowledged: { en: "Acknowledged", id: "Ditanggapi" },
  escalated: { en: "Escalated", id: "Dieskalasi" },
  dismissed: { en: "Dismissed", id: "Diabaikan" },
};

/** A closed list, since the public map shows them: no sender's own words reach it. */
export const ALERT_CATEGORIES = [
  "reconnaissance",
  "brute_force",
  "web_attack",
  "exploit",
  "malware",
  "phishing",
  "denial_of_service",
  "data_theft",
  "policy",
  "other",
] as const;
export type AlertCategory = (typeof ALERT_CATEGORIES)[number];

export const ALERT_CATEGORY_LABELS: Record<AlertCategory, Localized> = {
  reconnaissance: { en: "Reconnaissance", id: "Pengintaian" },
  brute_force: { en: "Brute force", id: "Brute force" },
  web_attack: { en: "Web attack", id: "Serangan web" },
  exploit: { en: "Exploit", id: "Eksploitasi" },
  malware: { en: "Malware", id: "Malware" },
  phishing: { en: "Phishing", id: "Phishing" },
  denial_of_service: { en: "Denial of service", id: "Serangan DoS" },
  data_theft: { en: "Data theft", id: "Pencurian data" },
  policy: { en: "Policy violation", id: "Pelanggaran kebijakan" },
  other: { en: "Other", id: "Lainnya" },
};

/** A repeat further than this from an alert's events starts a new alert. */
export const GROUPING_HOURS = 24;

import type { Localized } from "./language";

/** A cancelled scan is a failed one, so that whoever waits for an end sees one. */
export const SCAN_STATUSES = ["queued", "running", "done", "failed"] as const;
export type ScanStatus = (typeof SCAN_STATUSES)[number];

export const SCAN_STATUS_LABELS: Record<ScanStatus, Localized> = {
  queued: { en: "Queued", id: "Mengantre" },
  running: { en: "Running", id: "Berjalan" },
  done: { en: "Done", id: "Selesai" },
  failed: { en: "Failed", id: "Gagal" },
};

export const isUnderWay = ({ status }: { status: ScanStatus }) =>
  status === "queued" || status === "running";

export const SCAN_KINDS = ["engine", "import"] as const;
export type ScanKind = (typeof SCAN_KINDS)[number];

export const SCAN_KIND_LABELS: Record<ScanKind, Localized> = {
  engine: { en: "Engine scan", id: "Pemindaian mesin" },
  import: { en: "Import", id: "Impor" },
};

export const SCAN_ENGINES = ["ronda", "nmap", "nuclei"] as const;
export type ScanEngine = (typeof SCAN_ENGINES)[number];

export const SCAN_ENGINE_LABELS: Record<ScanEngine, Localized> = {
  ronda: { en: "Built-in checks", id: "Pemeriksaan bawaan" },
  nmap: { en: "Nmap", id: "Nmap" },
  nuclei: { en: "Nuclei", id: "Nuclei" },
};

export const SCAN_FORMAT_LABELS = {
  nuclei: "Nuclei",
  "zap-xml": "ZAP XML",
  "zap-json": "ZAP JSON",
  burp: "Burp XML",
  nessus: "Nessus",
  openvas: "OpenVAS",
  nmap: "Nmap",
  trivy: "Trivy",
  sarif: "SARIF",
} as const;
export type ScanFormat = keyof typeof SCAN_FORMAT_LABELS;
export const SCAN_FORMATS = Object.keys(SCAN_FORMAT_LABELS) as ScanFormat[];

export const SCAN_LIMITS = {
  fileBytes: 200 * 1024 * 1024,
  target: 500,
  /** Of each kind of change, in a dry run's preview. */
  previewed: 100,
} as const;

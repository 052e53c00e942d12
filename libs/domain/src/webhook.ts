import type { Localized } from "./language";
import type { Permission } from "./permissions";

export const WEBHOOKS_PATH = "/dc/webhooks";
export const webhookPath = (id: string) => `${WEBHOOKS_PATH}/detail/${id}`;

export const WEBHOOK_LIMITS = {
  perCompany: 10,
  name: 60,
  url: 2000,
  answerSeconds: 15,
  answerCharacters: 500,
  logDays: 30,
  /** For which a replaced secret still signs. */
  overlapHours: 24,
} as const;

export const WEBHOOK_FORMATS = ["standard", "slack"] as const;
export type WebhookFormat = (typeof WEBHOOK_FORMATS)[number];

/** Each is named for the kind of record that it is about. */
export const WEBHOOK_EVENTS = [
  "finding.shared",
  "finding.status_changed",
  "finding.commented",
  "program.status_changed",
  "scan.done",
  "scan.failed",
  "alert.critical",
  "incident.opened",
  "incident.phase_changed",
  "incident.deadline",
] as const;
export type WebhookEvent = (typeof WEBHOOK_EVENTS)[number];

export const TEST_EVENT = "webhook.test";
export type DeliveryType = WebhookEvent | typeof TEST_EVENT;

/** What it takes to hear of each kind of record. */
export const WEBHOOK_SUBJECTS = {
  finding: "finding:read",
  program: "program:read",
  scan: "scan:read",
  alert: "incident:read",
  incident: "incident:read",
} as const satisfies Record<string, Permission>;
export type WebhookSubject = keyof typeof WEBHOOK_SUBJECTS;

export const subjectOfEvent = (event: WebhookEvent) =>
  event.split(".")[0] as WebhookSubject;

// prettier-ignore
export const WEBHOOK_EVENT_LABELS: Record<DeliveryType, Localized> = {
  "finding.shared": { en: "New finding", id: "Temuan baru" },
  "finding.status_changed": { en: "Finding's status changed", id: "Status temuan berubah" },
  "finding.commented": { en: "Comment on a finding", id: "Komentar pada temuan" },
  "program.status_changed": { en: "Program's status changed", id: "Status program berubah" },
  "scan.done": { en: "Scan finished", id: "Pemindaian selesai" },
  "scan.failed": { en: "Scan failed", id: "Pemindaian gagal" },
  "alert.critical": { en: "Critical alert", id: "Peringatan kritis" },
  "incident.opened": { en: "Incident opened", id: "Insiden dibuka" },
  "incident.phase_changed": { en: "Incident's phase changed", id: "Fase insiden berubah" },
  "incident.deadline": { en: "Legal deadline", id: "Tenggat hukum" },
  "webhook.test": { en: "Test message", id: "Pesan uji" },
};

export const PAUSE_CAUSES = ["person", "gone", "failing", "access"] as const;
export type PauseCause = (typeof PAUSE_CAUSES)[number];

export const DELIVERY_STATUSES = ["waiting", "delivered", "failed"] as const;
export type DeliveryStatus = (typeof DELIVERY_STATUSES)[number];

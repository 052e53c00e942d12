import type { Localized } from "./language";
import { isAdmin, type Role } from "./roles";

/** Notifications that come by e-mail too, unless the reader turns them off. */
export const MAIL_TOPICS = [
  "new_findings",
  "status",
  "comments",
  "rewards",
  "invitations",
  "identity",
  "programs",
  "deadlines",
  "payments",
  "scans",
  "incidents",
] as const;
export type MailTopic = (typeof MAIL_TOPICS)[number];

export const MAIL_TOPIC_LABELS: Record<MailTopic, Localized> = {
  new_findings: { en: "New findings", id: "Temuan baru" },
  status: { en: "Changes of status", id: "Perubahan status" },
  comments: { en: "Comments and questions", id: "Komentar dan pertanyaan" },
  rewards: { en: "Rewards and points", id: "Imbalan dan poin" },
  invitations: { en: "Invitations", id: "Undangan" },
  identity: { en: "Identity checks", id: "Verifikasi identitas" },
  programs: { en: "Changes to programs", id: "Perubahan program" },
  deadlines: { en: "Response deadlines", id: "Tenggat tanggapan" },
  payments: { en: "Payments", id: "Pembayaran" },
  scans: { en: "Scans and vulnerabilities", id: "Pemindaian dan kerentanan" },
  incidents: { en: "Incidents", id: "Insiden" },
};

const TRIAGE_TOPICS: MailTopic[] = [
  "new_findings",
  "status",
  "comments",
  "deadlines",
  "programs",
];

/** The topics that ever reach someone in this role. */
export function mailTopicsOf(role: Role): MailTopic[] {
  if (role === "guardian") {
    return [
      "status",
      "comments",
      "rewards",
      "payments",
      "invitations",
      "programs",
      "identity",
    ];
  }
  if (role === "company")
    return [...TRIAGE_TOPICS, "payments", "scans", "incidents"];
  if (role === "finance") return ["payments"];
  return isAdmin(role)
    ? [...TRIAGE_TOPICS, "identity", "payments", "scans", "incidents"]
    : [];
}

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
] as const;
export type MailTopic = (typeof MAIL_TOPICS)[number];

export const MAIL_TOPIC_LABELS: Record<MailTopic, Localized> = {
  new_findings: { en: "New findings", id: "Temuan baru" },
  status: { en: "Changes of status", id: "Perubahan status" },
  comments: { en: "Comments and questions", id: "Komentar dan pertanyaan" },
  rewards: { en: "Rewards and points", id: "Imbalan dan poin" },
  invitations: { en: "Program invitations", id: "Undangan program" },
  identity: { en: "Identity checks", id: "Verifikasi identitas" },
};

/** The topics that ever reach someone in this role. */
export function mailTopicsOf(role: Role): MailTopic[] {
  if (role === "guardian") {
    return ["status", "comments", "rewards", "invitations", "identity"];
  }
  if (role === "company") return ["new_findings", "status", "comments"];
  return isAdmin(role)
    ? ["new_findings", "status", "comments", "identity"]
    : [];
}

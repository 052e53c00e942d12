import type { NotificationType } from "@ronda/contract";
import { audienceOf, type Localized, type MailTopic } from "@ronda/domain";
import { and, inArray, isNull } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { PLATFORM_NAME, queueMails } from "../../platform/mail/queue-mail";
import { isStanding } from "../accounts/account-records";
import { users } from "../accounts/accounts.table";
import { headlineOf, type Message } from "./messages";
import { pointerTo, type About } from "./pointer";

/** What has no topic cannot be turned off. */
const TOPICS: Record<NotificationType, MailTopic | null> = {
  finding_submitted: "new_findings",
  finding_shared: "new_findings",
  finding_status: "status",
  finding_rewarded: "rewards",
  finding_corrected: "rewards",
  finding_comment: "comments",
  finding_note: "comments",
  finding_needs_info: "comments",
  program_invitation: "invitations",
  kyc_submitted: "identity",
  kyc_approved: "identity",
  kyc_refused: "identity",
  referral_credited: "rewards",
  finding_critical: null,
  finding_assigned: "new_findings",
  finding_revised: "comments",
  finding_appealed: "status",
  finding_appeal_denied: "status",
  finding_due: "deadlines",
  finding_overdue: "deadlines",
  finding_escalated: "deadlines",
  share_offered: "invitations",
  share_accepted: "invitations",
  share_declined: "invitations",
  program_status: "programs",
  program_launched: "programs",
  program_changed: "programs",
  program_owes: null,
  finding_paid: "rewards",
  finding_bonus: "rewards",
  top_up_requested: "payments",
  top_up_received: "payments",
  withdrawal_requested: "payments",
  withdrawal_status: "payments",
  approval_needed: "payments",
  order_posted: null,
  order_declined: "payments",
  quote_sent: null,
  quote_accepted: "programs",
  work_offered: "invitations",
  work_accepted: "programs",
  work_declined: "programs",
  engagement_completed: "programs",
  engagement_cancelled: null,
  request_received: "programs",
  request_converted: "programs",
  request_closed: "programs",
  entry_reported: "new_findings",
  entry_rejected: "status",
  entry_shared: "new_findings",
  report_published: "programs",
  certificate_issued: "programs",
  certificate_revoked: null,
  fee_paid: "rewards",
  invoice_paid: "payments",
  schedule_changed: "programs",
  scan_failed: "scans",
  scan_found: "scans",
  scan_critical: "scans",
  vulnerabilities_assigned: "scans",
  incident_opened: "incidents",
  incident_lead: "incidents",
  incident_named: "incidents",
  incident_comment: "incidents",
  incident_task: "incidents",
  incident_help: null,
  deadline_started: null,
  deadline_near: null,
  deadline_missed: null,
  webhook_paused: null,
};

/** These name their author in the bell. A mail could not forget the name. */
const UNSIGNED: Partial<Record<NotificationType, Localized>> = {
  finding_comment: { en: "New comment", id: "Komentar baru" },
  finding_note: { en: "New internal note", id: "Catatan internal baru" },
  finding_needs_info: {
    en: "More information is needed",
    id: "Diperlukan informasi tambahan",
  },
};

const OPEN = { en: `Open in ${PLATFORM_NAME}`, id: `Buka di ${PLATFORM_NAME}` };

const BODY = {
  en: "Sign in to read more. Details are kept out of mail, which is not confidential.",
  id: "Masuk untuk membaca selengkapnya. Rinciannya tidak dimuat di email, karena email tidak bersifat rahasia.",
};

const CAN_BE_MUTED = {
  en: "You can choose which notifications come by mail in your settings.",
  id: "Anda dapat memilih notifikasi yang dikirim lewat email di pengaturan.",
};

/** Mail gives a finding's reference, and neither its title nor its program. */
export async function mailNotifications(
  ctx: Context,
  about: About,
  letters: { userId: string; message: Message }[],
): Promise<void> {
  const ids = letters.map(({ userId }) => userId);
  const readers = await ctx.db
    .select({
      id: users.id,
      role: users.role,
      email: users.email,
      language: users.language,
      mutedTopics: users.mutedTopics,
    })
    .from(users)
    .where(and(inArray(users.id, ids), isStanding, isNull(users.suspendedAt)));

  const wanted = letters.flatMap(({ userId, message }) => {
    const reader = readers.find(({ id }) => id === userId);
    const topic = TOPICS[message.type];
    const isWanted = !topic || !reader?.mutedTopics.includes(topic);
    return reader && isWanted ? { reader, message } : [];
  });
  if (!wanted.length) return;

  const { tag, pathFor } = await pointerTo(ctx, about);
  const post = wanted.map(({ reader, message }) => {
    const { en, id } = UNSIGNED[message.type] ?? headlineOf(message);
    const path = pathFor(audienceOf(reader.role), message);
    const subject = { en: tag + en, id: tag + id };
    const action = { label: OPEN, path };
    const paragraphs = TOPICS[message.type] ? [BODY, CAN_BE_MUTED] : [BODY];
    return { reader, letter: { subject, paragraphs, action } };
  });
  await queueMails(ctx, post);
}

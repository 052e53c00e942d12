import { ROLES } from "@ronda/domain";
import { z } from "zod";
import { endpoint } from "./endpoint";
import { Done, Id, Timestamp } from "./fields";
import { BooleanFilter, listQuery, PageFacts } from "./list";

export const NOTIFICATION_TYPES = [
  "finding_submitted",
  "finding_shared",
  "finding_status",
  "finding_rewarded",
  "finding_corrected",
  "finding_comment",
  "finding_note",
  "finding_needs_info",
  "program_invitation",
  "kyc_submitted",
  "kyc_approved",
  "kyc_refused",
  "referral_credited",
  "finding_critical",
  "finding_assigned",
  "finding_revised",
  "finding_appealed",
  "finding_appeal_denied",
  "finding_due",
  "finding_overdue",
  "finding_escalated",
  "share_offered",
  "share_accepted",
  "share_declined",
  "program_status",
  "program_launched",
  "program_changed",
  "program_owes",
  "finding_paid",
  "finding_bonus",
  "top_up_requested",
  "top_up_received",
  "withdrawal_requested",
  "withdrawal_status",
  "approval_needed",
  "order_posted",
  "order_declined",
  "quote_sent",
  "quote_accepted",
  "work_offered",
  "work_accepted",
  "work_declined",
  "engagement_completed",
  "engagement_cancelled",
  "request_received",
  "request_converted",
  "request_closed",
  "entry_reported",
  "entry_rejected",
  "entry_shared",
  "report_published",
  "certificate_issued",
  "certificate_revoked",
  "fee_paid",
  "invoice_paid",
  "schedule_changed",
  "scan_failed",
  "scan_found",
  "scan_critical",
  "vulnerabilities_assigned",
  "incident_opened",
  "incident_lead",
  "incident_named",
  "incident_comment",
  "incident_task",
  "incident_help",
  "deadline_started",
  "deadline_near",
  "deadline_missed",
  "webhook_paused",
] as const;
export type NotificationType = (typeof NOTIFICATION_TYPES)[number];

export const REFERENCE_TYPES = [
  "bugbountyprogramreport",
  "bugbountyprogram",
  "user",
  "withdraw",
  "topup",
  "order",
  "request",
  "project",
  "scan",
  "incident",
  "webhook",
] as const;

export const UserNotification = z.object({
  _id: Id,
  id: Id,
  type: z.enum(NOTIFICATION_TYPES),
  reference_type: z.enum(REFERENCE_TYPES),
  reference: Id,
  attached: Id.nullable().describe(
    "What holds the record: a finding's program, or a scan's project.",
  ),
  link: z.string().describe("The record's page in the reader's portal."),
  title: z.string(),
  content: z.string(),
  data: z.object({ title: z.string(), description: z.string() }),
  created_at: Timestamp,
  read_at: Timestamp.nullable(),
  opened: z.boolean(),
});
export type UserNotification = z.infer<typeof UserNotification>;

const access = { roles: ROLES };

export const listNotifications = endpoint({
  method: "GET",
  path: "/user/notification",
  summary: "The caller's notifications, in their language",
  access,
  query: listQuery({
    filters: { unread: BooleanFilter },
    sorts: ["created_at"],
    defaultSort: "-created_at",
  }),
  response: PageFacts.extend({
    usernotification: z.array(UserNotification),
    unread: z.int(),
  }),
});

export const readNotification = endpoint({
  method: "POST",
  path: "/public/notifications/read",
  summary: "Mark one notification read",
  access,
  body: z.object({ notification_id: Id }),
  response: Done,
});

export const readAllNotifications = endpoint({
  method: "POST",
  path: "/public/notifications/read-all",
  summary: "Mark every notification read",
  access,
  response: Done,
});

/** The Socket.IO namespace. Connect with `auth: { token, language }`. */
export const USER_CHANNEL = "/user";

export interface UserChannelServerEvents {
  /** The unread count and the ten newest: when asked, and on every change. */
  "notification:list": (list: {
    count: number;
    notification: UserNotification[];
  }) => void;
  /** Read the watched checklists again: when watching starts, and on every change. */
  "checklist:changed": (programId: string) => void;
  /** The same for the watched incident, or any part of it. */
  "incident:changed": (incidentId: string) => void;
  /** The same for the company's alerts and entities, at most every 3 seconds. */
  "alerts:changed": (companyId: string) => void;
}

/** A user id is accepted and ignored: the token decides whose events arrive. */
export interface UserChannelClientEvents {
  subscribe: (userId?: string) => void;
  "notification:list": (userId?: string) => void;
  /** Marks it opened and read. */
  "notification:opened": (notificationId: string) => void;
  /** One program at a time, or none. Only who may read its checklists hears of them. */
  "checklist:watch": (programId: string | null) => void;
  /** One incident at a time, or none. Only who sees it hears of it. */
  "incident:watch": (incidentId: string | null) => void;
  /** The caller's own company, or none. */
  "alerts:watch": (companyId: string | null) => void;
}

/** Each has a `:watch` event and a `:changed` event. */
export const LIVE_TOPICS = ["checklist", "incident", "alerts"] as const;
export type LiveTopic = (typeof LIVE_TOPICS)[number];

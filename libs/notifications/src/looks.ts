import Alarm from "@mui/icons-material/AlarmOutlined";
import Badge from "@mui/icons-material/BadgeOutlined";
import BugReport from "@mui/icons-material/BugReportOutlined";
import Chat from "@mui/icons-material/ChatBubbleOutlineRounded";
import Incident from "@mui/icons-material/CrisisAlertOutlined";
import Paper from "@mui/icons-material/DescriptionOutlined";
import Refused from "@mui/icons-material/GppBadOutlined";
import Referral from "@mui/icons-material/GroupAddOutlined";
import Help from "@mui/icons-material/HelpOutlineRounded";
import Lock from "@mui/icons-material/LockOutlined";
import Mail from "@mui/icons-material/MailOutlineRounded";
import Payments from "@mui/icons-material/PaymentsOutlined";
import Radar from "@mui/icons-material/RadarOutlined";
import Swap from "@mui/icons-material/SwapHorizRounded";
import Tune from "@mui/icons-material/TuneRounded";
import Verified from "@mui/icons-material/VerifiedUserOutlined";
import type { NotificationType } from "@ronda/contract";
import type { Tone } from "@ronda/ui";

type Look = [icon: typeof BugReport, tone: Tone];

const PLAIN: Look = [Swap, "neutral"];

/** Partial, because the API may be newer than this shell. */
const LOOKS: Partial<Record<NotificationType, Look>> = {
  finding_submitted: [BugReport, "primary"],
  finding_shared: [BugReport, "primary"],
  finding_rewarded: [Payments, "success"],
  finding_corrected: [Tune, "warning"],
  finding_comment: [Chat, "info"],
  finding_note: [Lock, "warning"],
  finding_needs_info: [Help, "secondary"],
  program_invitation: [Mail, "primary"],
  kyc_submitted: [Badge, "info"],
  kyc_approved: [Verified, "success"],
  kyc_refused: [Refused, "error"],
  referral_credited: [Referral, "success"],
  finding_critical: [BugReport, "error"],
  finding_due: [Alarm, "warning"],
  deadline_started: [Alarm, "warning"],
  deadline_near: [Alarm, "warning"],
  finding_overdue: [Alarm, "error"],
  finding_escalated: [Alarm, "error"],
  deadline_missed: [Alarm, "error"],
  finding_paid: [Payments, "success"],
  finding_bonus: [Payments, "success"],
  fee_paid: [Payments, "success"],
  invoice_paid: [Payments, "success"],
  top_up_received: [Payments, "success"],
  top_up_requested: [Payments, "info"],
  withdrawal_requested: [Payments, "info"],
  withdrawal_status: [Payments, "info"],
  approval_needed: [Payments, "info"],
  program_owes: [Payments, "error"],
  share_offered: [Mail, "primary"],
  work_offered: [Mail, "primary"],
  request_received: [Mail, "primary"],
  quote_sent: [Paper, "primary"],
  report_published: [Paper, "primary"],
  certificate_issued: [Paper, "primary"],
  scan_found: [Radar, "warning"],
  scan_failed: [Radar, "warning"],
  scan_critical: [Radar, "error"],
  incident_opened: [Incident, "error"],
  incident_help: [Incident, "error"],
  incident_comment: [Chat, "info"],
};

export const lookOf = (type: NotificationType) => LOOKS[type] ?? PLAIN;

import Badge from "@mui/icons-material/BadgeOutlined";
import BugReport from "@mui/icons-material/BugReportOutlined";
import Chat from "@mui/icons-material/ChatBubbleOutlineRounded";
import Refused from "@mui/icons-material/GppBadOutlined";
import Referral from "@mui/icons-material/GroupAddOutlined";
import Help from "@mui/icons-material/HelpOutlineRounded";
import Lock from "@mui/icons-material/LockOutlined";
import Mail from "@mui/icons-material/MailOutlineRounded";
import Payments from "@mui/icons-material/PaymentsOutlined";
import Swap from "@mui/icons-material/SwapHorizRounded";
import Tune from "@mui/icons-material/TuneRounded";
import Verified from "@mui/icons-material/VerifiedUserOutlined";
import Box from "@mui/material/Box";
import ListItem from "@mui/material/ListItem";
import ListItemButton from "@mui/material/ListItemButton";
import Typography from "@mui/material/Typography";
import type { NotificationType, UserNotification } from "@ronda/contract";
import { DateTime, PlainText, type Tone } from "@ronda/ui";
import { Link } from "react-router-dom";
import { useTexts } from "./texts";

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
};

interface NotificationRowProps {
  notification: UserNotification;
  onFollow: () => void;
}

export function NotificationRow(props: NotificationRowProps) {
  const { type, link, title, content, created_at, read_at } =
    props.notification;
  const t = useTexts();
  const [Icon, tone] = LOOKS[type] ?? PLAIN;

  return (
    <ListItem disablePadding divider sx={{ "&:last-child": { border: 0 } }}>
      <ListItemButton
        component={Link}
        to={link}
        onClick={props.onFollow}
        sx={{ alignItems: "flex-start", gap: 1.5, py: 1.5 }}
      >
        <Box
          sx={{
            display: "flex",
            p: 1,
            borderRadius: 1,
            bgcolor: `${tone}.tint`,
            color: `${tone}.ink`,
          }}
        >
          <Icon sx={{ fontSize: 18 }} />
        </Box>
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <Typography sx={{ fontWeight: read_at ? 400 : 600 }}>
            <PlainText lines={2}>{title}</PlainText>
          </Typography>
          <Typography variant="body2" color="textSecondary">
            <PlainText lines={2}>{content}</PlainText>
          </Typography>
          <Typography variant="caption" color="textSecondary">
            <DateTime value={created_at} format="relative" />
          </Typography>
        </Box>
        {!read_at && (
          <Box
            role="img"
            aria-label={t("unread")}
            sx={{
              p: 0.5,
              mt: 1,
              borderRadius: "50%",
              bgcolor: "primary.light",
            }}
          />
        )}
      </ListItemButton>
    </ListItem>
  );
}

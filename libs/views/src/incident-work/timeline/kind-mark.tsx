import Comment from "@mui/icons-material/ChatBubbleOutlineRounded";
import Event from "@mui/icons-material/FlagOutlined";
import Change from "@mui/icons-material/HistoryRounded";
import Alert from "@mui/icons-material/NotificationsNoneRounded";
import Box from "@mui/material/Box";
import { TIMELINE_KIND_LABELS, type TimelineKind } from "@ronda/domain";
import { useLanguage } from "@ronda/ui";

const MARKS = {
  event: { Icon: Event, tone: "primary" },
  alert: { Icon: Alert, tone: "warning" },
  comment: { Icon: Comment, tone: "info" },
  change: { Icon: Change, tone: "neutral" },
};

export function KindMark({ kind }: { kind: TimelineKind }) {
  const { Icon, tone } = MARKS[kind];

  return (
    <Box
      sx={{
        display: "flex",
        p: 0.5,
        borderRadius: "50%",
        bgcolor: `${tone}.tint`,
        color: `${tone}.ink`,
      }}
    >
      <Icon
        titleAccess={TIMELINE_KIND_LABELS[kind][useLanguage()]}
        sx={{ fontSize: 14 }}
      />
    </Box>
  );
}

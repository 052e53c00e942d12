import Box from "@mui/material/Box";
import type { Alert } from "@ronda/contract";
import { ALERT_STATUS_LABELS, type AlertStatus } from "@ronda/domain";
import { SeverityTag, Tag, useLanguage, type Tone } from "@ronda/ui";

const TONES: Record<AlertStatus, Tone> = {
  new: "warning",
  acknowledged: "info",
  escalated: "error",
  dismissed: "neutral",
};

export function AlertStatusTag({ status }: { status: AlertStatus }) {
  const language = useLanguage();

  return (
    <Tag dot tone={TONES[status]}>
      {ALERT_STATUS_LABELS[status][language]}
    </Tag>
  );
}

export function AlertTags({ alert }: { alert: Alert }) {
  return (
    <Box sx={{ display: "flex", flexWrap: "wrap", gap: 1 }}>
      <SeverityTag severity={alert.severity} />
      <AlertStatusTag status={alert.status} />
    </Box>
  );
}

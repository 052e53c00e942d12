import Box from "@mui/material/Box";
import type { Vulnerability } from "@ronda/contract";
import {
  VULNERABILITY_STATUS_LABELS,
  type VulnerabilityStatus,
} from "@ronda/domain";
import { DateTime, NoValue, Tag, useLanguage, type Tone } from "@ronda/ui";
import { useTexts } from "./texts";

const TONES: Record<VulnerabilityStatus, Tone> = {
  open: "warning",
  false_positive: "neutral",
  accepted_risk: "info",
  closed: "success",
};

export function VulnerabilityStatusTag(props: { status: VulnerabilityStatus }) {
  const language = useLanguage();

  return (
    <Tag dot tone={TONES[props.status]}>
      {VULNERABILITY_STATUS_LABELS[props.status][language]}
    </Tag>
  );
}

export function VulnerabilityDue(props: { vulnerability: Vulnerability }) {
  const { due_at, is_overdue } = props.vulnerability;
  const t = useTexts();
  if (!due_at) return <NoValue />;

  return (
    <Box component="span" sx={{ color: is_overdue ? "error.ink" : undefined }}>
      <DateTime value={due_at} format="date" />
      {is_overdue && (
        <Box
          component="span"
          sx={{ display: "block", typography: "caption", whiteSpace: "nowrap" }}
        >
          {t("overdue")}
        </Box>
      )}
    </Box>
  );
}

import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import type { ApprovedRange } from "@ronda/contract";
import {
  DateTime,
  PlainText,
  RowActions,
  RowTitle,
  Tag,
  type Column,
} from "@ronda/ui";
import { useTexts } from "./range-texts";

/** Without `onRevoke`, there is no column of buttons. */
export function useRangeColumns(
  onRevoke?: (range: ApprovedRange) => void,
): Column<ApprovedRange>[] {
  const t = useTexts();

  const actions: Column<ApprovedRange> = {
    id: "actions",
    header: t("actions"),
    align: "right",
    onCard: "last",
    cell: (range) => (
      <RowActions
        subject={range.range}
        actions={range.allowed_actions.map((action) => ({
          label: t(action),
          onClick: () => onRevoke?.(range),
        }))}
      />
    ),
  };

  return [
    {
      id: "range",
      header: t("range"),
      cell: ({ range, approval, revocation }) => (
        <Box sx={{ display: "grid", gap: 0.5 }}>
          <RowTitle title={range} />
          <Decision kind="approvedBy" {...approval} />
          {revocation && <Decision kind="revokedBy" {...revocation} />}
        </Box>
      ),
    },
    {
      id: "status",
      header: t("status"),
      onCard: "bare",
      cell: ({ revocation }) => (
        <Tag dot tone={revocation ? "neutral" : "success"}>
          {t(revocation ? "revoked" : "approved")}
        </Tag>
      ),
    },
    ...(onRevoke ? [actions] : []),
  ];
}

type DecisionProps = ApprovedRange["approval"] & {
  kind: "approvedBy" | "revokedBy";
};

function Decision({ kind, by, at, reason }: DecisionProps) {
  const t = useTexts();

  return (
    <Typography variant="body2" component="div">
      <Typography variant="caption" component="div" color="textSecondary">
        <PlainText>{t(kind, { name: by })}</PlainText> · <DateTime value={at} />
      </Typography>
      <PlainText>{reason}</PlainText>
    </Typography>
  );
}

import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import type { ScanActivity } from "@ronda/contract";
import { SCAN_CHANGES } from "@ronda/domain";
import {
  DateTime,
  NoValue,
  Tag,
  useFormatNumber,
  type Column,
} from "@ronda/ui";
import { CHANGE_TONES } from "../change-tones";
import { ScanDuration } from "../scan-duration";
import { ScanStatusTag } from "../scan-status-tag";
import { useTexts } from "../texts";

/** How a scan went, which says nothing of what it was about. */
export function useRunColumns(): Column<ScanActivity>[] {
  const t = useTexts();

  return [
    {
      id: "status",
      header: t("status"),
      minWidth: 130,
      onCard: "bare",
      cell: (scan) => <ScanStatusTag scan={scan} />,
    },
    {
      id: "changes",
      header: t("changes"),
      cell: (scan) => <Changes {...scan} />,
    },
    {
      id: "created_at",
      header: t("queuedAt"),
      cell: (scan) => <DateTime value={scan.created_at} format="relative" />,
    },
    {
      id: "took",
      header: t("took"),
      showFrom: "xl",
      onCard: "hidden",
      cell: (scan) => <ScanDuration {...scan} />,
    },
  ];
}

function Changes(scan: ScanActivity) {
  const t = useTexts();
  const formatNumber = useFormatNumber();
  const changes = SCAN_CHANGES.filter((change) => scan[change] > 0);

  if (scan.status !== "done") return <NoValue />;
  if (changes.length === 0) {
    return (
      <Typography
        variant="inherit"
        component="span"
        color="textSecondary"
        noWrap
      >
        {t("noChange")}
      </Typography>
    );
  }
  return (
    <Box
      component="span"
      sx={{
        display: "inline-flex",
        flexWrap: "wrap",
        justifyContent: { xs: "end", md: "start" },
        gap: 0.5,
        minWidth: 170,
      }}
    >
      {changes.map((change) => (
        <Tag key={change} tone={CHANGE_TONES[change]}>
          {t(`count.${change}`, { total: formatNumber(scan[change]) })}
        </Tag>
      ))}
    </Box>
  );
}

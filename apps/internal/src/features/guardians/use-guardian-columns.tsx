import Typography from "@mui/material/Typography";
import type { GuardianRow } from "@ronda/contract";
import { guardianPath, visibleText } from "@ronda/domain";
import { DateTime, NoValue, useFormatNumber, type Column } from "@ronda/ui";
import { useAccountColumns } from "../../accounts/use-account-columns";
import { KycTag } from "./kyc-tag";
import { useTexts } from "./texts";

export function useGuardianColumns() {
  const t = useTexts();
  const formatNumber = useFormatNumber();

  return {
    ...useAccountColumns(guardianPath),
    identity: {
      id: "kyc_status",
      header: t("identity"),
      onCard: "bare",
      cell: (row) => <KycTag status={row.kyc_status} />,
    },
    rank: {
      id: "rank",
      header: t("rank"),
      showFrom: "lg",
      cell: ({ rank }) => (
        <Typography variant="inherit" component="span" noWrap>
          {rank ? visibleText(rank) : <NoValue />}
        </Typography>
      ),
    },
    points: {
      id: "points",
      header: t("points"),
      align: "right",
      cell: (row) => formatNumber(row.points),
    },
    joined: {
      id: "created_at",
      header: t("joined"),
      showFrom: "lg",
      onCard: "hidden",
      cell: (row) => <DateTime value={row.created_at} format="date" />,
    },
    submitted: {
      id: "kyc_submitted_at",
      header: t("submitted"),
      cell: ({ kyc_submitted_at: at }) =>
        at ? <DateTime value={at} format="relative" /> : <NoValue />,
    },
  } satisfies Record<string, Column<GuardianRow>>;
}

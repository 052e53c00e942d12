import type { FindingRow } from "@ronda/contract";
import { DateTime, NoValue, SeverityTag, type Column } from "@ronda/ui";
import { ClockTag } from "../triage/clocks/clock-tag";
import { RewardCell, StatusCell, TitleCell } from "./finding-cells";
import { useTexts } from "./texts";

export function useFindingColumns(): Column<FindingRow>[] {
  const t = useTexts();

  return [
    {
      id: "title",
      header: t("title"),
      cell: (row) => <TitleCell finding={row} />,
    },
    {
      id: "cvss_score",
      header: t("severity"),
      minWidth: 132,
      onCard: "bare",
      cell: (row) => (
        <SeverityTag severity={row.severity} score={row.cvss_score} />
      ),
    },
    {
      id: "status",
      header: t("status"),
      minWidth: 144,
      onCard: "bare",
      cell: (row) => <StatusCell finding={row} />,
    },
    {
      id: "due_at",
      header: t("due"),
      onCard: "bare",
      cell: ({ clock }) => clock && <ClockTag clock={clock} />,
    },
    {
      id: "reward",
      header: t("reward"),
      align: "right",
      cell: (row) => <RewardCell finding={row} />,
    },
    {
      id: "submitted_at",
      header: t("submitted"),
      showFrom: "xl",
      onCard: "hidden",
      cell: (row) =>
        row.submitted_at ? (
          <DateTime value={row.submitted_at} format="date" />
        ) : (
          <NoValue />
        ),
    },
    {
      id: "status_changed_at",
      header: t("updated"),
      showFrom: "lg",
      onCard: "bare",
      cell: (row) => (
        <DateTime value={row.status_changed_at} format="relative" />
      ),
    },
  ];
}

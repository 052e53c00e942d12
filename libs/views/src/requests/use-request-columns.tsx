import type { InboxRow } from "@ronda/contract";
import { DateTime, Money, NoValue, type Column } from "@ronda/ui";
import { RequestStatusTag } from "./request-status-tag";
import { useTexts } from "./texts";

/** The columns that end every list of requests. */
export function useRequestColumns(): Column<InboxRow>[] {
  const t = useTexts();

  return [
    {
      id: "status",
      header: t("status"),
      onCard: "bare",
      cell: ({ status }) => <RequestStatusTag status={status} />,
    },
    {
      id: "estimate",
      header: t("estimate"),
      align: "right",
      cell: ({ estimate }) =>
        estimate ? <Money amount={estimate.total} /> : <NoValue />,
    },
    {
      id: "created_at",
      header: t("date"),
      cell: (row) => <DateTime value={row.created_at} format="date" />,
    },
  ];
}

import Typography from "@mui/material/Typography";
import { writeFilters, type WebhookDelivery } from "@ronda/contract";
import {
  DELIVERY_STATUSES,
  WEBHOOK_EVENT_LABELS,
  WEBHOOK_LIMITS,
} from "@ronda/domain";
import {
  DataTable,
  DateTime,
  RowTitle,
  useLanguage,
  useListState,
  type Column,
} from "@ronda/ui";
import { useState } from "react";
import { DeliveryActions } from "./delivery-actions";
import { DeliveryDialog } from "./delivery-dialog";
import { useDeliveries, WATCHED } from "./endpoints";
import { DeliveryTag } from "./status-tags";
import { useTexts } from "./texts";

export function DeliveryLog({ id }: { id: string }) {
  const t = useTexts();
  const language = useLanguage();
  const [shown, setShown] = useState<WebhookDelivery>();
  const list = useListState({
    filters: [
      {
        field: "status",
        type: "selectmultiple",
        label: t("status"),
        options: DELIVERY_STATUSES.map((value) => ({ value, label: t(value) })),
      },
    ],
    sorts: [{ field: "created_at", label: t("time") }],
    defaultSort: "-created_at",
  });
  const { page, limit, sort, values } = list;
  const query = useDeliveries(
    { params: { id }, query: { page, limit, sort, q: writeFilters(values) } },
    WATCHED,
  );
  const labelOf = ({ type }: WebhookDelivery) =>
    WEBHOOK_EVENT_LABELS[type][language];

  const columns: Column<WebhookDelivery>[] = [
    {
      id: "event",
      header: t("event"),
      cell: (one) => (
        <RowTitle title={labelOf(one)} caption={one.reference ?? undefined} />
      ),
    },
    {
      id: "status",
      header: t("status"),
      minWidth: 340,
      onCard: "bare",
      cell: (one) => (
        <div>
          <DeliveryTag delivery={one} />
          <Typography variant="caption" component="p" color="textSecondary">
            {one.error}
          </Typography>
          {one.next_try_at && (
            <Typography variant="caption" component="p" color="textSecondary">
              {t("nextTry")}: <DateTime value={one.next_try_at} />
            </Typography>
          )}
        </div>
      ),
    },
    {
      id: "attempts",
      header: t("attempts"),
      align: "right",
      cell: (one) => one.attempts,
    },
    {
      id: "created_at",
      header: t("time"),
      onCard: "bare",
      minWidth: 150,
      cell: (one) => <DateTime value={one.created_at} />,
    },
    {
      id: "actions",
      header: t("actions"),
      align: "right",
      onCard: "last",
      cell: (one) => (
        <DeliveryActions
          delivery={one}
          label={labelOf(one)}
          onShow={() => setShown(one)}
        />
      ),
    },
  ];

  return (
    <>
      <Typography variant="h3" component="h2">
        {t("log")}
      </Typography>
      <DataTable
        label={t("log")}
        list={list}
        query={query}
        rows={(data) => data.delivery}
        columns={columns}
        empty={{
          title: t("noDeliveries"),
          description: t("noDeliveriesHint", { days: WEBHOOK_LIMITS.logDays }),
        }}
      />
      {shown && (
        <DeliveryDialog
          title={labelOf(shown)}
          delivery={
            query.data?.delivery.find(({ _id }) => _id === shown._id) ?? shown
          }
          onClose={() => setShown(undefined)}
        />
      )}
    </>
  );
}

import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import { writeFilters } from "@ronda/contract";
import {
  FINANCE_QUEUES,
  orderPath,
  topUpPath,
  withdrawalPath,
} from "@ronda/domain";
import { Page, QueryState, Tag } from "@ronda/ui";
import { useTopUps } from "@ronda/views";
import { Link } from "react-router-dom";
import { useQueues } from "../../../money/endpoints";
import { BATCHES_PATH } from "../../../money/paths";
import {
  OLDEST_FIRST,
  useQueueTexts,
  type QueueName,
  type Waiting,
} from "../../../money/queues";
import { useOrders, useWithdrawals } from "../endpoints";
import { WarningTag } from "../withdrawals/warnings";
import { QueueSection } from "./queue-section";

const GRID = {
  display: "grid",
  gridTemplateColumns: {
    xs: "minmax(0, 1fr)",
    lg: "repeat(2, minmax(0, 1fr))",
  },
  alignItems: "start",
  gap: 2,
  "& > *": { display: "grid", gap: 2 },
};

export function QueuePage() {
  const t = useQueueTexts();
  const query = useQueues();

  return (
    <Page
      title={t("title")}
      subtitle={t("subtitle")}
      actions={
        !!query.data?.approved.count && (
          <Button component={Link} to={BATCHES_PATH} variant="contained">
            {t("toBatches")}
          </Button>
        )
      }
    >
      <QueryState query={query}>
        {(queues) => (
          <Box sx={GRID}>
            <div>
              <TopUps name="top_ups" waiting={queues.top_ups} />
              <Orders name="orders" waiting={queues.orders} />
              <Orders name="refunds" waiting={queues.refunds} />
            </div>
            <div>
              {(["requested", "approved", "processing"] as const).map(
                (name) => (
                  <Withdrawals key={name} name={name} waiting={queues[name]} />
                ),
              )}
            </div>
          </Box>
        )}
      </QueryState>
    </Page>
  );
}

interface QueueProps {
  name: QueueName;
  waiting: Waiting;
}

function headOf({ name }: QueueProps) {
  const q = writeFilters(FINANCE_QUEUES[name]);
  return { query: { q, sort: OLDEST_FIRST, limit: 3 } };
}

function TopUps(queue: QueueProps) {
  const t = useQueueTexts();

  return (
    <QueueSection
      {...queue}
      head={useTopUps(headOf(queue))}
      rows={({ topup }) =>
        topup.map(({ _id, number, company, total, pending_order }) => ({
          to: topUpPath("internal", _id),
          reference: number,
          party: company.name,
          amount: total,
          tag: pending_order && <Tag tone="info">{t("recorded")}</Tag>,
        }))
      }
    />
  );
}

function Orders(queue: QueueProps) {
  return (
    <QueueSection
      {...queue}
      head={useOrders(headOf(queue))}
      rows={({ order }) =>
        order.map(({ _id, reference, holder, amount }) => ({
          to: orderPath("internal", _id),
          reference,
          party: holder.name,
          amount,
        }))
      }
    />
  );
}

function Withdrawals(queue: QueueProps) {
  return (
    <QueueSection
      {...queue}
      head={useWithdrawals(headOf(queue))}
      rows={({ withdraw }) =>
        withdraw.map((withdrawal) => ({
          to: withdrawalPath("internal", withdrawal._id),
          reference: withdrawal.reference,
          party: withdrawal.review?.guardian.name,
          amount: withdrawal.amount,
          tag: <WarningTag withdrawal={withdrawal} />,
        }))
      }
    />
  );
}

import { ADMIN_QUEUES, FINANCE_PATH, namesOf } from "@ronda/domain";
import { QueryState, RowsSkeleton, Section } from "@ronda/ui";
import { QueueTiles, ViewAll } from "@ronda/views";
import { QUEUE_NAMES, queuePath, useQueueTexts } from "../../money/queues";
import { useStaffQueues } from "./endpoints";
import { QUEUE_LINKS } from "./links";
import { useTexts } from "./texts";

export function AdminQueues() {
  const t = useTexts();

  return (
    <Section flush title={t("queues")}>
      <QueryState query={useStaffQueues()} skeleton={<RowsSkeleton />}>
        {({ admin }) =>
          admin && (
            <QueueTiles
              columns={4}
              tiles={namesOf(ADMIN_QUEUES).map((name) => ({
                ...admin[name],
                label: t(`queue.${name}`),
                to: QUEUE_LINKS[name],
                isUrgent: name === "overdue" || name === "incidents",
              }))}
            />
          )
        }
      </QueryState>
    </Section>
  );
}

export function MoneyQueues() {
  const t = useQueueTexts();

  return (
    <Section
      flush
      title={t("title")}
      actions={<ViewAll to={FINANCE_PATH} title={t("title")} />}
    >
      <QueryState query={useStaffQueues()} skeleton={<RowsSkeleton />}>
        {({ finance }) => (
          <QueueTiles
            columns={3}
            tiles={QUEUE_NAMES.map((name) => ({
              ...finance[name],
              label: t(name),
              to: queuePath(name),
            }))}
          />
        )}
      </QueryState>
    </Section>
  );
}

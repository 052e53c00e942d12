import { QueryState, RowsSkeleton, Section } from "@ronda/ui";
import { QueueTiles, ViewAll } from "@ronda/views";
import { useWork } from "./endpoints";
import { FINDING_LINKS, WAITING_PATH } from "./links";
import { useTexts } from "./texts";

const QUEUES = ["questions", "retests", "offers", "drafts"] as const;

export function WaitingSection() {
  const t = useTexts();

  return (
    <Section
      flush
      title={t("waiting")}
      actions={<ViewAll to={WAITING_PATH} title={t("waiting")} />}
    >
      <QueryState query={useWork()} skeleton={<RowsSkeleton rows={2} />}>
        {({ findings }) => (
          <QueueTiles
            columns={QUEUES.length}
            tiles={QUEUES.map((name) => ({
              ...findings[name],
              label: t(name),
              to: FINDING_LINKS[name],
            }))}
          />
        )}
      </QueryState>
    </Section>
  );
}

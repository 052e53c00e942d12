import { useCan } from "@ronda/auth";
import type { EntitySummary } from "@ronda/contract";
import {
  DateTime,
  NoValue,
  Page,
  useFormatNumber,
  type Column,
} from "@ronda/ui";
import { AddEntitiesButton, EntityTable, useEntityList } from "@ronda/views";
import { useEntities } from "./endpoints";
import { useTexts } from "./texts";

export function EntitiesPage() {
  const t = useTexts();
  const format = useFormatNumber();
  const mayAdd = useCan()("incident:respond");
  const { list, query } = useEntityList({
    sorts: [{ field: "last_seen_at", label: t("lastSeen") }],
    defaultSort: "-last_seen_at",
  });
  const columns: Column<EntitySummary>[] = [
    {
      id: "incident_count",
      header: t("incidents"),
      align: "right",
      cell: ({ incident_count: count }) =>
        count ? format(count) : <NoValue />,
    },
    {
      id: "last_seen_at",
      header: t("lastSeen"),
      minWidth: 160,
      cell: (row) => <DateTime value={row.last_seen_at} format="relative" />,
    },
  ];

  return (
    <Page
      title={t("entities")}
      subtitle={t("subtitle")}
      actions={mayAdd && <AddEntitiesButton variant="contained" />}
    >
      <EntityTable
        list={list}
        query={useEntities({ query })}
        columns={columns}
        emptyHint={t("emptyHint")}
      />
    </Page>
  );
}

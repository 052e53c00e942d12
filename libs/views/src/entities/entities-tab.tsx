import type { Incident } from "@ronda/contract";
import { AddEntitiesButton } from "./add-entities-button";
import { useIncidentEntities } from "./endpoints";
import { EntityTable } from "./entity-table";
import { useTexts } from "./texts";
import { useEntityList } from "./use-entity-list";

export function EntitiesTab({ incident }: { incident: Incident }) {
  const { _id: id, allowed_actions } = incident;
  const t = useTexts();
  const { list, query } = useEntityList({
    sorts: [
      { field: "type", label: t("type"), ascendingFirst: true },
      { field: "value", label: t("entity"), ascendingFirst: true },
      { field: "alert_count", label: t("alerts") },
    ],
    defaultSort: "type",
  });

  return (
    <EntityTable
      list={list}
      query={useIncidentEntities({ params: { id }, query })}
      incidentId={id}
      actions={
        allowed_actions.includes("respond") && (
          <AddEntitiesButton variant="outlined" incidentId={id} />
        )
      }
      emptyHint={t("emptyHint")}
    />
  );
}

import Button from "@mui/material/Button";
import type { EntityRef } from "@ronda/contract";
import { toast } from "@ronda/notifications";
import { ConfirmDialog } from "@ronda/ui";
import { useState } from "react";
import { useRemoveFromIncident, useRemoveFromList } from "./endpoints";
import { useTexts } from "./texts";

interface RemoveEntitiesButtonProps {
  entities: EntityRef[];
  /** Without one, they leave the company's list. */
  incidentId?: string;
  onRemoved: () => unknown;
}

export function RemoveEntitiesButton(props: RemoveEntitiesButtonProps) {
  const { entities, incidentId: id } = props;
  const t = useTexts();
  // Kept as they were when asked about, whatever the list does meanwhile.
  const [asked, setAsked] = useState<EntityRef[]>();
  const [fromList, list] = useRemoveFromList();
  const [fromIncident, incident] = useRemoveFromIncident();

  async function remove(chosen: EntityRef[]) {
    const body = { entities: chosen.map(({ _id }) => _id) };
    const { data } = await (id
      ? fromIncident({ params: { id }, body })
      : fromList({ body }));
    setAsked(undefined);
    if (!data) return;
    toast.success(t("removed", { count: data.removed }));
    props.onRemoved();
  }

  return (
    <>
      {entities.length > 0 && (
        <Button
          variant="outlined"
          size="small"
          onClick={() => setAsked(entities)}
        >
          {t("remove")}
        </Button>
      )}
      {asked && (
        <ConfirmDialog
          open
          destructive
          title={t("removeTitle", { count: asked.length })}
          description={t(id ? "removeFromIncident" : "removeFromList")}
          confirmLabel={t("remove")}
          loading={list.isLoading || incident.isLoading}
          onConfirm={() => remove(asked)}
          onClose={() => setAsked(undefined)}
        />
      )}
    </>
  );
}

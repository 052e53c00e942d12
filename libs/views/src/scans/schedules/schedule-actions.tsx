import type { ScanSchedule } from "@ronda/contract";
import { visibleText } from "@ronda/domain";
import { ConfirmDialog, FormDialog, RowActions } from "@ronda/ui";
import { useState } from "react";
import { useForm } from "react-hook-form";
import { useChangeSchedule, useDeleteSchedule } from "../endpoints";
import { useTexts } from "./texts";
import { TimingFields } from "./timing-fields";
import { timingOf, type TimingValues } from "./timing-values";

export function ScheduleActions({ schedule }: { schedule: ScanSchedule }) {
  const { _id: id, target, allowed_actions } = schedule;
  const t = useTexts();
  const [change, changing] = useChangeSchedule();
  const [remove, removing] = useDeleteSchedule();
  const [open, setOpen] = useState<"edit" | "delete" | null>(null);
  const close = () => setOpen(null);

  const actions = allowed_actions.map((action) =>
    action === "edit" || action === "delete"
      ? { label: t(action), onClick: () => setOpen(action) }
      : {
          label: t(action),
          loading: changing.isLoading,
          onClick: () =>
            change({ params: { id }, body: { is_paused: action === "pause" } }),
        },
  );

  return (
    <>
      <RowActions subject={target} actions={actions} />
      {open === "edit" && <EditDialog schedule={schedule} onClose={close} />}
      {open === "delete" && (
        <ConfirmDialog
          open
          destructive
          title={t("deleteTitle")}
          description={t("deleteEffect", { target: visibleText(target) })}
          confirmLabel={t("delete")}
          loading={removing.isLoading}
          onConfirm={() => remove({ params: { id } }).then(close)}
          onClose={close}
        />
      )}
    </>
  );
}

function EditDialog(props: { schedule: ScanSchedule; onClose: () => void }) {
  const { _id: id, target, timing } = props.schedule;
  const t = useTexts();
  const [change] = useChangeSchedule();
  const form = useForm<{ timing: TimingValues }>({ defaultValues: { timing } });

  async function save(values: { timing: TimingValues }) {
    const body = { timing: timingOf(values.timing) };
    const { error } = await change({ params: { id }, body });
    if (!error) props.onClose();
  }

  return (
    <FormDialog
      form={form}
      maxWidth="sm"
      title={t("editTitle")}
      description={visibleText(target)}
      confirmLabel={t("save")}
      onSubmit={save}
      onClose={props.onClose}
    >
      <TimingFields />
    </FormDialog>
  );
}

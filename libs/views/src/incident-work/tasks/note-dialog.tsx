import { contractResolver } from "@ronda/api-client";
import { TaskNote, type IncidentTask } from "@ronda/contract";
import { FormDialog, FormTextField, useLanguage } from "@ronda/ui";
import { useForm } from "react-hook-form";
import { useCompleteTask } from "../endpoints";
import { useTexts } from "./texts";

/** Ticks the task too, if it is not done yet. */
export function NoteDialog(props: { task: IncidentTask; onClose: () => void }) {
  const { task, onClose } = props;
  const t = useTexts();
  const [complete] = useCompleteTask();
  const form = useForm<{ note: string }>({
    resolver: contractResolver(TaskNote),
    defaultValues: { note: "" },
  });

  async function save(body: { note: string }) {
    const { error } = await complete({ params: { id: task._id }, body });
    if (!error) onClose();
  }

  return (
    <FormDialog
      form={form}
      maxWidth="sm"
      title={task.title[useLanguage()]}
      confirmLabel={t(task.done_at ? "save" : "markDone")}
      onSubmit={save}
      onClose={onClose}
    >
      <FormTextField
        autoFocus
        multiline
        minRows={2}
        name="note"
        label={t("noteLabel")}
        helperText={t("noteHint")}
      />
    </FormDialog>
  );
}

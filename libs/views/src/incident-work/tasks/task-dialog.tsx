import Stack from "@mui/material/Stack";
import { contractResolver } from "@ronda/api-client";
import {
  IncidentTaskInput,
  type Incident,
  type IncidentTask,
} from "@ronda/contract";
import {
  INCIDENT_PHASE_LABELS,
  TASK_PHASES,
  type TaskPhase,
} from "@ronda/domain";
import {
  FormDateTime,
  FormDialog,
  FormSelect,
  FormTextField,
  optionsOf,
  useLanguage,
} from "@ronda/ui";
import { useForm } from "react-hook-form";
import { z } from "zod";
import { useIncidentPeople } from "../../incidents/endpoints";
import { showRefusal } from "../../refusals";
import { useAddTask, useUpdateTask } from "../endpoints";
import { useTexts } from "./texts";

type Values = Record<"title" | "guidance" | "assignee" | "due_at", string> & {
  phase: TaskPhase;
};

const bodyOf = (values: Values) => ({
  ...values,
  assignee: values.assignee || null,
  due_at: values.due_at || null,
});

const checkBody = contractResolver<Values>(
  z.preprocess(bodyOf, IncidentTaskInput),
);

interface TaskDialogProps {
  incident: Incident;
  /** Without it, a task is added. */
  task?: IncidentTask;
  onClose: () => void;
}

export function TaskDialog({ incident, task, onClose }: TaskDialogProps) {
  const t = useTexts();
  const language = useLanguage();
  const [add] = useAddTask();
  const [update] = useUpdateTask();
  const params = { id: incident._id };
  const readers = useIncidentPeople({ params }).data?.people ?? [];
  const responders = readers.filter(({ can_respond }) => can_respond);
  // Whoever has it is a choice even before the others have loaded.
  const people = new Map(
    [...responders, ...(task?.assignee ? [task.assignee] : [])].map(
      ({ _id: value, full_name: label }) => [value, { value, label }],
    ),
  );
  const form = useForm<Values>({
    resolver: checkBody,
    defaultValues: {
      title: task?.title[language] ?? "",
      guidance: task?.guidance[language] ?? "",
      phase:
        task?.phase ?? TASK_PHASES.find((phase) => phase === incident.phase),
      assignee: task?.assignee?._id ?? "",
      due_at: task?.due_at ?? "",
    },
  });
  const { dirtyFields } = form.formState;

  async function save(values: Values) {
    const body = bodyOf(values);
    // Sending the rest would undo what a colleague has changed meanwhile.
    const changes = Object.entries(body).filter(
      ([name]) => dirtyFields[name as keyof Values],
    );
    const { error } = await (task
      ? update({ params: { id: task._id }, body: Object.fromEntries(changes) })
      : add({ params, body }));
    if (error) showRefusal(form, error);
    else onClose();
  }

  return (
    <FormDialog
      form={form}
      maxWidth="sm"
      title={t(task ? "editTask" : "addTask")}
      confirmLabel={t("save")}
      onSubmit={save}
      onClose={onClose}
    >
      <FormTextField autoFocus name="title" label={t("title")} />
      <FormTextField multiline name="guidance" label={t("guidance")} />
      <Stack direction={{ xs: "column", sm: "row" }} spacing={2} useFlexGap>
        <FormSelect
          name="phase"
          label={t("phase")}
          options={optionsOf(TASK_PHASES, INCIDENT_PHASE_LABELS, language)}
        />
        <FormSelect
          name="assignee"
          label={t("assignee")}
          emptyLabel={t("nobody")}
          options={[...people.values()]}
        />
      </Stack>
      <FormDateTime name="due_at" label={t("dueAt")} />
    </FormDialog>
  );
}

import { contractResolver } from "@ronda/api-client";
import { IncidentEvent, type IncidentEntry } from "@ronda/contract";
import { toast } from "@ronda/notifications";
import {
  FormDateTime,
  FormDialog,
  FormTextField,
  useLanguage,
} from "@ronda/ui";
import { useForm } from "react-hook-form";
import { showRefusal } from "../../refusals";
import { useAddEvent, useCorrectEvent } from "../endpoints";
import { useTexts } from "./texts";

type EventDialogProps = { onClose: () => void } & (
  | { incident: string; mistaken?: never }
  | { incident?: never; mistaken: IncidentEntry }
);

/** Adds an event to an incident, or corrects a mistaken one. */
export function EventDialog({ incident, mistaken, onClose }: EventDialogProps) {
  const t = useTexts();
  const language = useLanguage();
  const [add] = useAddEvent();
  const [correct] = useCorrectEvent();
  const form = useForm<IncidentEvent>({
    resolver: contractResolver(IncidentEvent),
    defaultValues: {
      text: mistaken?.wording[language] ?? "",
      occurred_at: mistaken?.occurred_at ?? new Date().toISOString(),
    },
  });

  async function save(body: IncidentEvent) {
    const { error } = await (mistaken
      ? correct({ params: { id: mistaken._id }, body })
      : add({ params: { id: incident }, body }));
    if (error) return showRefusal(form, error);
    toast.success(t(mistaken ? "corrected" : "added"));
    onClose();
  }

  return (
    <FormDialog
      form={form}
      maxWidth="sm"
      title={t(mistaken ? "correctTitle" : "addEvent")}
      description={mistaken && t("correctEffect")}
      confirmLabel={t(mistaken ? "correct" : "add")}
      blocked={mistaken && !form.formState.isDirty}
      onSubmit={save}
      onClose={onClose}
    >
      <FormTextField
        autoFocus
        multiline
        minRows={3}
        name="text"
        label={t("eventText")}
      />
      <FormDateTime withSeconds name="occurred_at" label={t("happened")} />
    </FormDialog>
  );
}

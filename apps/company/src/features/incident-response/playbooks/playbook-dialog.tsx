import { contractResolver } from "@ronda/api-client";
import { PlaybookInput, type Playbook } from "@ronda/contract";
import type { Language } from "@ronda/domain";
import { toast } from "@ronda/notifications";
import { FormDialog, FormTextField, useLanguage } from "@ronda/ui";
import { showRefusal } from "@ronda/views";
import { useState } from "react";
import { useForm } from "react-hook-form";
import { useCreatePlaybook, useUpdatePlaybook } from "./endpoints";
import { TaskFields } from "./task-fields";
import { useTexts } from "./texts";

const BLANK: PlaybookInput = {
  name: "",
  description: "",
  tasks: [{ phase: "triage", title: "", guidance: "" }],
};

const valuesOf = (playbook: Playbook, language: Language): PlaybookInput => ({
  name: playbook.name[language],
  description: playbook.description[language],
  tasks: playbook.tasks.map(({ phase, title, guidance }) => ({
    phase,
    title: title[language],
    guidance: guidance[language],
  })),
});

export function PlaybookDialog(props: {
  playbook?: Playbook;
  onClose: () => void;
}) {
  // As it was opened: a refetch must not lend these edits a newer revision.
  const [playbook] = useState(props.playbook);
  const t = useTexts();
  const language = useLanguage();
  const [create] = useCreatePlaybook();
  const [update] = useUpdatePlaybook();
  const form = useForm<PlaybookInput>({
    resolver: contractResolver(PlaybookInput),
    defaultValues: playbook ? valuesOf(playbook, language) : BLANK,
  });

  async function save(body: PlaybookInput) {
    const { error } = await (playbook
      ? update({
          params: { id: playbook._id },
          body: { ...body, revision: playbook.revision },
        })
      : create({ body }));
    if (error) return showRefusal(form, error);
    toast.success(t("saved"));
    props.onClose();
  }

  return (
    <FormDialog
      form={form}
      maxWidth="md"
      title={t(playbook ? "editing" : "new")}
      description={
        playbook && playbook.origin !== "own" && t("translationHint")
      }
      confirmLabel={t("save")}
      onSubmit={save}
      onClose={props.onClose}
    >
      <FormTextField autoFocus name="name" label={t("name")} />
      <FormTextField name="description" label={t("description")} />
      <TaskFields />
    </FormDialog>
  );
}

import type { OfferedPlaybook } from "@ronda/contract";
import { visibleText } from "@ronda/domain";
import { FormDialog, FormRadioCards, useLanguage } from "@ronda/ui";
import { useForm } from "react-hook-form";
import { useApplyPlaybook } from "../endpoints";
import { useTexts } from "./texts";

interface PlaybookDialogProps {
  incident: string;
  playbooks: OfferedPlaybook[];
  onClose: () => void;
}

export function PlaybookDialog(props: PlaybookDialogProps) {
  const { incident: id, playbooks, onClose } = props;
  const t = useTexts();
  const language = useLanguage();
  const [apply] = useApplyPlaybook();
  const form = useForm({ defaultValues: { playbook: "" } });

  async function confirm(body: { playbook: string }) {
    const { error } = await apply({ params: { id }, body });
    if (!error) onClose();
  }

  return (
    <FormDialog
      form={form}
      maxWidth="sm"
      title={t("applyPlaybook")}
      description={t("applyEffect")}
      confirmLabel={t("apply")}
      blocked={!form.formState.isDirty}
      onSubmit={confirm}
      onClose={onClose}
    >
      <FormRadioCards
        name="playbook"
        label={t("playbook")}
        options={playbooks.map(
          ({ _id, name, description, task_count: count }) => ({
            value: _id,
            label: visibleText(name[language]),
            hint: `${t("tasks", { count })} ${visibleText(description[language])}`,
          }),
        )}
      />
    </FormDialog>
  );
}

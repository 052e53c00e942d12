import { contractResolver } from "@ronda/api-client";
import { ChecklistTemplateInput } from "@ronda/contract";
import type { Localized } from "@ronda/domain";
import { FormDialog } from "@ronda/ui";
import { useForm } from "react-hook-form";
import { BilingualField } from "./bilingual-field";
import { useTexts } from "./texts";

const Named = ChecklistTemplateInput.pick({ name: true });

interface GroupDialogProps {
  /** Without one, a group is added. */
  name?: Localized;
  onDone: (name: Localized) => void;
  onClose: () => void;
}

export function GroupDialog({ name, onDone, onClose }: GroupDialogProps) {
  const t = useTexts();
  const form = useForm<{ name: Localized }>({
    defaultValues: { name: name ?? { en: "", id: "" } },
    resolver: contractResolver(Named),
  });

  return (
    <FormDialog
      form={form}
      maxWidth="sm"
      title={t(name ? "editGroup" : "addGroup")}
      confirmLabel={t("done")}
      onSubmit={(values) => {
        onDone(Named.parse(values).name);
        onClose();
      }}
      onClose={onClose}
    >
      <BilingualField name="name" autoFocus />
    </FormDialog>
  );
}

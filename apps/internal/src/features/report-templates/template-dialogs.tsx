import { contractResolver, showFieldErrors } from "@ronda/api-client";
import { renameReportTemplate, type ReportTemplate } from "@ronda/contract";
import { toast } from "@ronda/notifications";
import { ConfirmDialog, FormDialog, FormTextField } from "@ronda/ui";
import { useForm } from "react-hook-form";
import { useDelete, useRename } from "./endpoints";
import { useTexts } from "./texts";

interface TemplateDialogProps {
  template: ReportTemplate;
  onClose: () => void;
}

export function RenameDialog({ template, onClose }: TemplateDialogProps) {
  const t = useTexts();
  const [rename] = useRename();
  const form = useForm<{ title: string }>({
    resolver: contractResolver(renameReportTemplate.body),
    defaultValues: { title: template.title },
  });

  async function save(body: { title: string }) {
    const { error } = await rename({ params: { id: template._id }, body });
    if (error) return showFieldErrors(form, error);
    toast.success(t("saved"));
    onClose();
  }

  return (
    <FormDialog
      form={form}
      title={t("renameTitle")}
      confirmLabel={t("save")}
      onSubmit={save}
      onClose={onClose}
    >
      <FormTextField name="title" label={t("name")} required autoFocus />
    </FormDialog>
  );
}

export function DeleteDialog({ template, onClose }: TemplateDialogProps) {
  const t = useTexts();
  const [remove, { isLoading }] = useDelete();

  async function confirm() {
    const { error } = await remove({ params: { id: template._id } });
    if (!error) toast.success(t("deleted"));
    onClose();
  }

  return (
    <ConfirmDialog
      open
      destructive
      title={t("deleteTitle", { title: template.title })}
      description={t("deleteEffect")}
      confirmLabel={t("delete")}
      loading={isLoading}
      onConfirm={confirm}
      onClose={onClose}
    />
  );
}

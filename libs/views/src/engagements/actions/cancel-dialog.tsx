import { contractResolver, showFieldErrors } from "@ronda/api-client";
import { cancelEngagement } from "@ronda/contract";
import { toast } from "@ronda/notifications";
import { FormDialog, FormTextField } from "@ronda/ui";
import { useForm } from "react-hook-form";
import { useCancel } from "../endpoints";
import type { EngagementDialogProps } from "../use-engagement";
import { useTexts } from "./texts";

export function CancelDialog({
  program,
  engagement: { credit },
  onClose,
}: EngagementDialogProps) {
  const t = useTexts();
  const [send] = useCancel();
  const form = useForm({
    defaultValues: { reason: "" },
    resolver: contractResolver<{ reason: string }>(cancelEngagement.body),
  });
  const returned = credit
    ? t("daysReturn", { count: credit.drawn })
    : t("moneyReturns");

  async function cancel(body: { reason: string }) {
    const { error } = await send({ params: { id: program._id }, body });
    if (error) return showFieldErrors(form, error);
    toast.success(t("cancelled"));
    onClose();
  }

  return (
    <FormDialog
      destructive
      form={form}
      title={t("cancelTitle")}
      description={`${t("cancelHint")} ${returned}`}
      confirmLabel={t("cancel")}
      onSubmit={cancel}
      onClose={onClose}
    >
      <FormTextField
        name="reason"
        label={t("reason")}
        helperText={t("reasonHint")}
        autoFocus
        multiline
        minRows={3}
      />
    </FormDialog>
  );
}

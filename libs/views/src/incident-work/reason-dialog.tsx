import { contractResolver } from "@ronda/api-client";
import { WithReason } from "@ronda/contract";
import { FormDialog, FormTextField } from "@ronda/ui";
import { useForm } from "react-hook-form";
import { showRefusal } from "../refusals";
import { useTexts } from "./texts";

interface ReasonDialogProps {
  title: string;
  description: string;
  confirmLabel: string;
  onConfirm: (body: { reason: string }) => Promise<{ error?: unknown }>;
  onClose: () => void;
}

/** Nothing leaves an incident's record without a reason. */
export function ReasonDialog({ onConfirm, ...dialog }: ReasonDialogProps) {
  const t = useTexts();
  const form = useForm({
    resolver: contractResolver<{ reason: string }>(WithReason),
    defaultValues: { reason: "" },
  });

  async function confirm(body: { reason: string }) {
    const { error } = await onConfirm(body);
    if (error) showRefusal(form, error);
    else dialog.onClose();
  }

  return (
    <FormDialog {...dialog} destructive form={form} onSubmit={confirm}>
      <FormTextField
        autoFocus
        multiline
        minRows={2}
        name="reason"
        label={t("reason")}
      />
    </FormDialog>
  );
}

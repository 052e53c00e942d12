import { contractResolver, showFieldErrors } from "@ronda/api-client";
import { Reason } from "@ronda/contract";
import { FormDialog, FormTextField } from "@ronda/ui";
import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import { z } from "zod";
import { useTexts } from "./texts";

const resolver = contractResolver<{ reason: string }>(
  z.object({ reason: Reason }),
);

interface ReasonDialogProps {
  title: string;
  description: ReactNode;
  confirmLabel: string;
  /** Who will read the reason, if it is more than the audit log. */
  hint?: string;
  destructive?: boolean;
  /** The dialog closes when this resolves, and keeps the reason if it rejects. */
  onConfirm: (reason: string) => Promise<unknown>;
  onClose: () => void;
}

export function ReasonDialog({
  hint,
  onConfirm,
  ...dialog
}: ReasonDialogProps) {
  const t = useTexts();
  const form = useForm({ resolver, defaultValues: { reason: "" } });

  return (
    <FormDialog
      {...dialog}
      form={form}
      onSubmit={({ reason }) =>
        onConfirm(reason).then(dialog.onClose, (error) =>
          showFieldErrors(form, error),
        )
      }
    >
      <FormTextField
        name="reason"
        label={t("reason")}
        helperText={hint ?? t("reasonRecorded")}
        multiline
        minRows={2}
        required
        autoFocus
      />
    </FormDialog>
  );
}

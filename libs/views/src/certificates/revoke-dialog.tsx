import { contractResolver, showFieldErrors } from "@ronda/api-client";
import { revokeCertificate, type Certificate } from "@ronda/contract";
import { toast } from "@ronda/notifications";
import { FormDialog, FormTextField } from "@ronda/ui";
import { useForm } from "react-hook-form";
import { useRevokeCertificate } from "./endpoints";
import { useTexts } from "./texts";

interface RevokeDialogProps {
  certificate: Certificate;
  onClose: () => void;
}

export function RevokeDialog({ certificate, onClose }: RevokeDialogProps) {
  const { _id: id, number } = certificate;
  const t = useTexts();
  const [revoke] = useRevokeCertificate();
  const form = useForm<{ reason: string }>({
    defaultValues: { reason: "" },
    resolver: contractResolver(revokeCertificate.body),
  });

  async function send(body: { reason: string }) {
    const { error } = await revoke({ params: { id }, body });
    if (error) return showFieldErrors(form, error);
    toast.success(t("revokeDone"));
    return onClose();
  }

  return (
    <FormDialog
      destructive
      form={form}
      title={t("revokeTitle", { number })}
      description={t("revokeEffect")}
      confirmLabel={t("revoke")}
      onSubmit={send}
      onClose={onClose}
    >
      <FormTextField
        name="reason"
        label={t("reason")}
        helperText={t("reasonHint")}
        multiline
        minRows={3}
        autoFocus
      />
    </FormDialog>
  );
}

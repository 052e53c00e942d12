import { contractResolver } from "@ronda/api-client";
import {
  RangeInput,
  RevocationInput,
  type ApprovedRange,
} from "@ronda/contract";
import { toast } from "@ronda/notifications";
import { FormDialog, FormTextField } from "@ronda/ui";
import { useForm } from "react-hook-form";
import { showRefusal } from "../refusals";
import { useApproveRange, useRevokeRange } from "./endpoints";
import { useTexts } from "./range-texts";

export function ApproveRangeDialog({
  company,
  onClose,
}: {
  company: string;
  onClose: () => void;
}) {
  const t = useTexts();
  const [send] = useApproveRange();
  const form = useForm({
    defaultValues: { range: "", reason: "" },
    resolver: contractResolver(RangeInput),
  });

  async function approve(body: { range: string; reason: string }) {
    const { error } = await send({ params: { id: company }, body });
    if (error) return showRefusal(form, error);
    toast.success(t("rangeApproved"));
    onClose();
  }

  return (
    <FormDialog
      form={form}
      maxWidth="sm"
      title={t("approveRange")}
      description={t("approveHint")}
      confirmLabel={t("approve")}
      onSubmit={approve}
      onClose={onClose}
    >
      <FormTextField
        name="range"
        label={t("range")}
        placeholder="203.0.113.0/24"
        helperText={t("rangeHint")}
        required
        autoFocus
        autoComplete="off"
      />
      <ReasonField />
    </FormDialog>
  );
}

export function RevokeRangeDialog({
  range,
  onClose,
}: {
  range: ApprovedRange;
  onClose: () => void;
}) {
  const t = useTexts();
  const [send] = useRevokeRange();
  const form = useForm({
    defaultValues: { reason: "" },
    resolver: contractResolver(RevocationInput),
  });

  async function revoke(body: { reason: string }) {
    const { error } = await send({ params: { id: range._id }, body });
    if (error) return;
    toast.success(t("rangeRevoked"));
    onClose();
  }

  return (
    <FormDialog
      form={form}
      destructive
      title={t("revokeTitle", { range: range.range })}
      description={t("revokeHint")}
      confirmLabel={t("revoke")}
      onSubmit={revoke}
      onClose={onClose}
    >
      <ReasonField autoFocus />
    </FormDialog>
  );
}

function ReasonField({ autoFocus = false }) {
  const t = useTexts();

  return (
    <FormTextField
      name="reason"
      label={t("reason")}
      helperText={t("reasonHint")}
      required
      multiline
      minRows={2}
      autoFocus={autoFocus}
    />
  );
}

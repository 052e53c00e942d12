import MenuItem from "@mui/material/MenuItem";
import {
  contractResolver,
  showFieldErrors,
  skipToken,
} from "@ronda/api-client";
import { issueCertificate } from "@ronda/contract";
import { CERTIFICATE_MONTHS } from "@ronda/domain";
import { toast } from "@ronda/notifications";
import { FormDialog, FormTextField } from "@ronda/ui";
import { useForm, useWatch } from "react-hook-form";
import { useIssueCertificate, useWarnings } from "./endpoints";
import { EngagementField } from "./engagement-field";
import type { Engagement, IssueValues } from "./issue-values";
import { IssueWarnings, unfixedCount } from "./issue-warnings";
import { useTexts } from "./texts";

const MONTHS = [3, 6, CERTIFICATE_MONTHS.usual, 24, CERTIFICATE_MONTHS.most];

interface IssueDialogProps {
  engagement?: Engagement;
  onClose: () => void;
}

export function IssueDialog({ engagement, onClose }: IssueDialogProps) {
  const t = useTexts();
  const [issue] = useIssueCertificate();
  const form = useForm<IssueValues>({
    defaultValues: {
      program: engagement?._id,
      name: engagement?.name ?? "",
      valid_months: CERTIFICATE_MONTHS.usual,
      acknowledged_unfixed: 0,
    },
    resolver: contractResolver(issueCertificate.body),
  });
  const id = useWatch({ control: form.control, name: "program" });
  const warnings = useWarnings(id ? { params: { id } } : skipToken, {
    refetchOnMountOrArgChange: true,
  });

  async function send(body: IssueValues) {
    const unfixed = unfixedCount(warnings.currentData);
    if (unfixed && unfixed !== body.acknowledged_unfixed) {
      const message = t("mustAcknowledge");
      return form.setError(
        "acknowledged_unfixed",
        { message },
        { shouldFocus: true },
      );
    }
    const { data, error } = await issue({ body });
    if (!data) return showFieldErrors(form, error);
    toast.success(t("issueDone", { number: data.certificate.number }));
    return onClose();
  }

  return (
    <FormDialog
      form={form}
      maxWidth="sm"
      title={t("issue")}
      description={t("issueEffect")}
      confirmLabel={t("issueConfirm")}
      onSubmit={send}
      onClose={onClose}
    >
      {!engagement && <EngagementField />}
      <FormTextField name="name" label={t("name")} helperText={t("nameHint")} />
      <FormTextField select name="valid_months" label={t("validFor")}>
        {MONTHS.map((count) => (
          <MenuItem key={count} value={count}>
            {t("months", { count })}
          </MenuItem>
        ))}
      </FormTextField>
      {id && <IssueWarnings query={warnings} />}
    </FormDialog>
  );
}

import { contractResolver } from "@ronda/api-client";
import { ProfilingReview } from "@ronda/contract";
import { RISKS, SEVERITY_LABELS } from "@ronda/domain";
import {
  FormDialog,
  FormSelect,
  FormTextField,
  optionsOf,
  PlainText,
  useLanguage,
} from "@ronda/ui";
import { useForm } from "react-hook-form";
import { useTexts } from "./texts";

interface ReviewDialogProps {
  start: ProfilingReview & { action: "set_risk" | "reject" };
  /** The value, where there is one entry. */
  subject?: string;
  onSubmit: (review: ProfilingReview) => unknown;
  onClose: () => void;
}

export function ReviewDialog({ start, subject, ...dialog }: ReviewDialogProps) {
  const { action, entries } = start;
  const t = useTexts();
  const language = useLanguage();
  const form = useForm<ProfilingReview>({
    resolver: contractResolver(ProfilingReview),
    defaultValues: start,
  });

  return (
    <FormDialog
      {...dialog}
      form={form}
      title={t(`${action}Title`, { count: entries.length })}
      description={subject && <PlainText lines={3}>{subject}</PlainText>}
      confirmLabel={t(action)}
      destructive={action === "reject"}
    >
      {action === "reject" ? (
        <FormTextField
          autoFocus
          multiline
          minRows={2}
          name="reason"
          label={t("reason")}
          helperText={t("reasonHint")}
        />
      ) : (
        <FormSelect
          autoFocus
          name="risk"
          label={t("risk")}
          options={optionsOf(RISKS, SEVERITY_LABELS, language)}
        />
      )}
    </FormDialog>
  );
}

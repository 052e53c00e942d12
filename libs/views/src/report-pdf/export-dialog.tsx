import type { Finding } from "@ronda/contract";
import { FormCheckbox, FormDialog, FormSelect, useLanguage } from "@ronda/ui";
import { useForm } from "react-hook-form";
import { DraftNotice } from "../final-reports/draft-notice";
import { LANGUAGE_OPTIONS } from "../settings/profile/language-options";
import { ProgressDialog } from "./progress-dialog";
import { useTexts } from "./texts";
import { useReportExport } from "./use-report-export";

export interface Subject {
  title: string;
  programId: string;
  /** This one alone. */
  finding?: Pick<Finding, "_id" | "reference">;
}

export function ExportDialog(props: Subject & { onClose: () => void }) {
  const { title, programId, finding, onClose } = props;
  const t = useTexts();
  const form = useForm({
    defaultValues: { language: useLanguage(), hasRejected: true },
  });
  const { progress, save } = useReportExport(onClose);

  if (progress) {
    return (
      <ProgressDialog title={title} progress={progress} onCancel={onClose} />
    );
  }
  return (
    <FormDialog
      form={form}
      title={title}
      confirmLabel={t("download")}
      onClose={onClose}
      onSubmit={({ language, hasRejected }) =>
        save(
          {
            params: { id: programId },
            query: {
              language,
              rejected: hasRejected ? "include" : "omit",
              finding: finding?._id,
            },
          },
          `${finding?.reference ?? "report"}.pdf`,
        )
      }
    >
      <FormSelect
        name="language"
        label={t("language")}
        helperText={t("languageHint")}
        options={LANGUAGE_OPTIONS}
      />
      {!finding && (
        <FormCheckbox
          name="hasRejected"
          label={t("rejected")}
          helperText={t("rejectedHint")}
        />
      )}
      {!finding && <DraftNotice />}
    </FormDialog>
  );
}

import Pdf from "@mui/icons-material/PictureAsPdfOutlined";
import Alert from "@mui/material/Alert";
import AlertTitle from "@mui/material/AlertTitle";
import Button from "@mui/material/Button";
import {
  contractResolver,
  fetchFile,
  isApiError,
  showFieldErrors,
} from "@ronda/api-client";
import {
  previewFinalReport,
  publishFinalReport,
  type Program,
  type ReportVersion,
} from "@ronda/contract";
import { LANGUAGES } from "@ronda/domain";
import { toast } from "@ronda/notifications";
import { FormDialog, FormSelect, FormTextField, useLanguage } from "@ronda/ui";
import { useForm } from "react-hook-form";
import { useErrand } from "../refusals";
import { saveFile } from "../settings/save-file";
import { usePublishReport } from "./endpoints";
import { useTexts } from "./texts";

/** Fixed when the dialog opens, so that a second try cannot publish a second version. */
export interface Publication {
  version: number;
  revision: number;
}

export type Choices = Pick<ReportVersion, "language" | "rejected" | "note">;
type Values = Publication & Choices;

interface PublishDialogProps {
  program: Program;
  publication: Publication;
  latest: ReportVersion | undefined;
  undecided: { untriaged: number; unconfirmed: number };
  /** From a try that met a conflict. */
  kept: Choices | undefined;
  /** After a conflict, it is given what to start the next try with. */
  onClose: (kept?: Choices) => void;
}

export function PublishDialog(props: PublishDialogProps) {
  const { program, publication, latest, kept, onClose } = props;
  const { version: number } = publication;
  const params = { id: program._id };
  const t = useTexts();
  const ownLanguage = useLanguage();
  const [publish] = usePublishReport();
  const [isPreviewing, run] = useErrand();
  const form = useForm<Values>({
    defaultValues: {
      language: latest?.language ?? ownLanguage,
      rejected: latest?.rejected ?? "omit",
      note: "",
      ...kept,
      ...publication,
    },
    resolver: contractResolver(publishFinalReport.body),
  });

  async function preview() {
    const { language, rejected } = form.getValues();
    const query = { language, rejected };
    const pdf = await fetchFile(previewFinalReport, { params, query });
    const name = `${program.report_number}-${t("previewFile")}.pdf`;
    saveFile(name, "application/pdf", pdf);
  }

  async function send(body: Values) {
    const { error } = await publish({ params, body });
    if (!error) {
      toast.success(t("published", { number }));
      return onClose();
    }
    // After a conflict, what must be looked at again is behind the dialog.
    if (isApiError(error) && error.status === 409) onClose(form.getValues());
    else showFieldErrors(form, error);
  }

  return (
    <FormDialog
      form={form}
      maxWidth="sm"
      title={t("publishVersion", { number })}
      description={t("publishEffect")}
      confirmLabel={t("publish")}
      onSubmit={send}
      onClose={() => onClose(kept)}
    >
      <Undecided {...props.undecided} />
      <FormSelect
        name="language"
        label={t("language")}
        helperText={t("languageHint")}
        options={LANGUAGES.map((value) => ({ value, label: t(`in.${value}`) }))}
      />
      <FormSelect
        name="rejected"
        label={t("rejected")}
        options={(["omit", "include"] as const).map((value) => ({
          value,
          label: t(`rejected.${value}`),
        }))}
      />
      <FormTextField
        name="note"
        label={t(number > 1 ? "note" : "firstNote")}
        helperText={t("noteHint")}
        multiline
        minRows={2}
      />
      <Button
        variant="outlined"
        startIcon={<Pdf />}
        loading={isPreviewing}
        onClick={() => run(preview)}
        sx={{ alignSelf: "start" }}
      >
        {t("preview")}
      </Button>
    </FormDialog>
  );
}

function Undecided(counts: PublishDialogProps["undecided"]) {
  const t = useTexts();
  const kinds = (["untriaged", "unconfirmed"] as const).filter(
    (kind) => counts[kind],
  );
  if (!kinds.length) return null;

  return (
    <Alert severity="warning">
      <AlertTitle>{t("undecided")}</AlertTitle>
      {kinds.map((kind) => t(kind, { count: counts[kind] })).join(" ")}
    </Alert>
  );
}

import Button from "@mui/material/Button";
import Dialog from "@mui/material/Dialog";
import DialogActions from "@mui/material/DialogActions";
import DialogContent from "@mui/material/DialogContent";
import DialogTitle from "@mui/material/DialogTitle";
import { fetchFile, isApiError, showFieldErrors } from "@ronda/api-client";
import {
  generateReport,
  MAX_PAGE_SIZE,
  WORD_REPORT_NAME,
  writeFilters,
  type Program,
} from "@ronda/contract";
import type { Language } from "@ronda/domain";
import { toast } from "@ronda/notifications";
import { Form, FormCheckbox, FormSelect, useLanguage } from "@ronda/ui";
import { useForm, useFormState, useWatch } from "react-hook-form";
import { useCertificates } from "../certificates/endpoints";
import { DraftNotice } from "../final-reports/draft-notice";
import { LANGUAGE_OPTIONS } from "../settings/profile/language-options";
import { saveFile } from "../settings/save-file";
import { useReportTemplates } from "./endpoints";
import { LoadedSelect } from "./loaded-select";
import { TemplateFields } from "./template-fields";
import { useTexts } from "./texts";
import { usePrefills } from "./use-prefills";

const WIDTH = 400;
const AFRESH = { refetchOnMountOrArgChange: true };

interface Values {
  url: string;
  certificate_id: string;
  form: Record<string, string | undefined>;
  language: Language;
  withRejected: boolean;
}

export function ExportWordDialog(props: {
  program: Program;
  onClose: () => void;
}) {
  const { program, onClose } = props;
  const t = useTexts();

  const templates = useReportTemplates(undefined, AFRESH);
  const q = writeFilters({
    type: "pentest",
    program: program._id,
    status: "valid",
  });
  const certificates = useCertificates(
    { query: { q, limit: MAX_PAGE_SIZE } },
    AFRESH,
  );

  // The company's details arrive later, and must not undo what was typed.
  const form = useForm<Values>({
    values: {
      url: "",
      certificate_id: "",
      form: usePrefills(program),
      language: useLanguage(),
      withRejected: true,
    },
    resetOptions: { keepDirtyValues: true },
  });
  const { control } = form;
  const { isSubmitting, dirtyFields } = useFormState({ control });
  const url = useWatch({ control, name: "url" });
  const template = templates.data?.data.find((one) => one.url === url);
  const fields = Object.keys(template?.form ?? {});

  async function generate({ withRejected, form: typed, ...chosen }: Values) {
    const answers = fields.map((field) => [field, typed[field] ?? ""]);
    try {
      const file = await fetchFile(generateReport, {
        params: { id: program._id },
        body: {
          ...chosen,
          form: Object.fromEntries(answers),
          rejected: withRejected ? "include" : "omit",
        },
      });
      saveFile(WORD_REPORT_NAME, file.type, file);
      toast.success(t("generated"));
      onClose();
    } catch (error) {
      if (!isApiError(error)) throw error;
      showFieldErrors(form, error);
      toast.error(error.message);
    }
  }

  return (
    <Dialog
      open
      slotProps={{ paper: { sx: { width: WIDTH } } }}
      onClose={(_, reason) => {
        const isStray = reason === "backdropClick" && dirtyFields.form;
        if (!isSubmitting && !isStray) onClose();
      }}
    >
      <Form
        form={form}
        onSubmit={form.handleSubmit(generate)}
        sx={{ display: "contents" }}
      >
        <DialogTitle>{t("title")}</DialogTitle>
        <DialogContent
          sx={{ display: "flex", flexDirection: "column", gap: 2 }}
        >
          <LoadedSelect
            name="url"
            label={t("template")}
            query={templates}
            options={({ data }) =>
              data.map(({ url, title }) => ({ value: url, label: title }))
            }
          />
          <LoadedSelect
            name="certificate_id"
            label={t("certificate")}
            emptyLabel={t("noCertificate")}
            helperText={
              certificates.data?.count === 0 ? t("noneValid") : undefined
            }
            query={certificates}
            options={({ certificate }) =>
              certificate.map(({ _id, number, name }) => ({
                value: _id,
                label: `${number} - ${name}`,
              }))
            }
          />
          <TemplateFields fields={fields} />
          <FormSelect
            name="language"
            label={t("language")}
            options={LANGUAGE_OPTIONS}
          />
          <FormCheckbox name="withRejected" label={t("rejected")} />
          <DraftNotice />
        </DialogContent>
        <DialogActions>
          <Button variant="outlined" disabled={isSubmitting} onClick={onClose}>
            {t("cancel")}
          </Button>
          <Button
            type="submit"
            variant="contained"
            disabled={!template}
            loading={isSubmitting}
          >
            {t("generate")}
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}

import Typography from "@mui/material/Typography";
import { contractResolver, showFieldErrors } from "@ronda/api-client";
import { Name, Named, type ProjectRequest } from "@ronda/contract";
import {
  engagementEditorPath,
  PROGRAM_TYPE_LABELS,
  type Service,
} from "@ronda/domain";
import { FormDialog, FormTextField, useLanguage } from "@ronda/ui";
import { CompanyField } from "@ronda/views";
import { useForm, useWatch } from "react-hook-form";
import { useNavigate } from "react-router-dom";
import { z } from "zod";
import { useConvertRequest } from "../endpoints";
import { useTexts } from "./texts";

const Choice = z.object({ name: Name, company: Named });
type Choice = z.infer<typeof Choice>;
type Values = { name: string; company: Named | null };

interface ConvertDialogProps {
  request: ProjectRequest;
  service: Service;
  onClose: () => void;
}

export function ConvertDialog({
  request,
  service,
  onClose,
}: ConvertDialogProps) {
  const t = useTexts();
  const language = useLanguage();
  const navigate = useNavigate();
  const { _id: id, company, suggested_company: suggested } = request;
  const [convert] = useConvertRequest();
  const form = useForm<Values>({
    resolver: contractResolver(Choice),
    defaultValues: {
      name: `${PROGRAM_TYPE_LABELS[service][language]} ${request.company_name}`,
      company: company ?? suggested,
    },
  });
  const chosen = useWatch({ control: form.control, name: "company" });

  async function create(values: Values) {
    const { name, company } = Choice.parse(values);
    const body = { name, company: company._id };
    const { data, error } = await convert({ params: { id }, body });
    if (!data) return showFieldErrors(form, error);
    await navigate(engagementEditorPath("internal", data.request.program?._id));
  }

  return (
    <FormDialog
      form={form}
      maxWidth="sm"
      title={t("convert")}
      description={t("convertEffect")}
      confirmLabel={t("createDraft")}
      onSubmit={create}
      onClose={onClose}
    >
      <FormTextField name="name" label={t("programName")} autoFocus />
      {!company && <CompanyField />}
      {suggested && suggested._id === chosen?._id && (
        <Typography variant="body2" color="textSecondary">
          {t("suggestion")}
        </Typography>
      )}
    </FormDialog>
  );
}

import Alert from "@mui/material/Alert";
import { contractResolver, isApiError } from "@ronda/api-client";
import { REQUIRED, saying, type ChecklistRow } from "@ronda/contract";
import { eitherLanguage } from "@ronda/domain";
import { toast } from "@ronda/notifications";
import {
  FormDialog,
  FormSelect,
  PlainText,
  QueryState,
  RowsSkeleton,
  useLanguage,
} from "@ronda/ui";
import { useForm, useWatch } from "react-hook-form";
import { z } from "zod";
import { useChecklistTemplates, useReplaceChecklist } from "./endpoints";
import { useTexts } from "./texts";

const Choice = z.object({
  template: z.string().refine(Boolean, saying(REQUIRED)),
});
const Loss = z.object({ lost: z.int() });

interface ReplaceDialogProps {
  row: ChecklistRow;
  onClose: () => void;
}

/** Marks are discarded only by a second press, once the server has counted them. */
export function ReplaceDialog({ row, onClose }: ReplaceDialogProps) {
  const t = useTexts();
  const language = useLanguage();
  const templates = useChecklistTemplates();
  const [replace, { error, originalArgs }] = useReplaceChecklist();
  const form = useForm({
    defaultValues: { template: "" },
    resolver: contractResolver<z.input<typeof Choice>>(Choice),
  });
  const template = useWatch({ control: form.control, name: "template" });
  const isForThis = originalArgs?.body.template === template;
  const refusal =
    isForThis && isApiError(error) && error.status === 409 ? error : undefined;
  const discard = Loss.safeParse(refusal?.data).data?.lost;

  async function save() {
    const { data } = await replace({
      params: { id: row._id },
      body: { template, discard },
    });
    if (!data) return;

    toast.success(t("changed"));
    onClose();
  }

  return (
    <FormDialog
      form={form}
      title={t("change")}
      description={
        <PlainText>
          {t("changeHint", { target: row.asset_name, name: row.name })}
        </PlainText>
      }
      confirmLabel={t(discard ? "discard" : "change")}
      destructive={Boolean(discard)}
      onSubmit={save}
      onClose={onClose}
    >
      <QueryState inline query={templates} skeleton={<RowsSkeleton rows={1} />}>
        {({ checklist }) => (
          <FormSelect
            name="template"
            label={t("newChecklist")}
            options={checklist.map(({ _id, name }) => ({
              value: _id,
              label: eitherLanguage(name, language),
            }))}
          />
        )}
      </QueryState>
      {refusal && <Alert severity="warning">{refusal.message}</Alert>}
    </FormDialog>
  );
}

import Alert from "@mui/material/Alert";
import Button from "@mui/material/Button";
import { isApiError } from "@ronda/api-client";
import { ENTITY_LIMITS, NAME_TYPES, type NameType } from "@ronda/domain";
import { toast } from "@ronda/notifications";
import {
  FormDialog,
  FormSelect,
  FormTextField,
  MONO_FONT,
  useFormatNumber,
} from "@ronda/ui";
import { useState } from "react";
import { useForm, useWatch } from "react-hook-form";
import { PastePreview } from "./paste-preview";
import { useTexts } from "./texts";
import { usePaste } from "./use-paste";

const EXAMPLE = "203.0.113[.]7\nhxxps://login.example[.]com/reset\nhost: web-1";

interface PasteDialogProps {
  /** Without one, they go on the company's list. */
  incidentId?: string;
  onClose: () => void;
}

export function PasteDialog({ incidentId, onClose }: PasteDialogProps) {
  const t = useTexts();
  const format = useFormatNumber();
  const form = useForm<{ text: string; type: NameType | "" }>({
    defaultValues: { text: "", type: "" },
  });
  const { text = "", type = "" } = useWatch({ control: form.control });
  const { query, isCurrent, add } = usePaste(text, type, incidentId);
  const [hasLeftOver, setHasLeftOver] = useState(false);
  const outcome = query?.isError ? undefined : query?.data;
  const count = outcome?.entities.filter((one) => one.is_new).length ?? 0;
  const counting = (count: number) => ({ count, amount: format(count) });

  async function save() {
    const { data } = await add();
    if (!data) return;
    const added = data.entities.filter((one) => one.is_new);
    toast.success(t("added", counting(added.length)));
    if (!data.unread.length) return onClose();
    form.setValue("text", data.unread.map((one) => one.text).join("\n"));
    setHasLeftOver(true);
  }

  return (
    <FormDialog
      form={form}
      maxWidth="md"
      title={t("add")}
      confirmLabel={count ? t("addSome", counting(count)) : t("addNone")}
      blocked={!isCurrent || !count}
      onSubmit={save}
      onClose={onClose}
    >
      {hasLeftOver && <Alert severity="success">{t("leftOver")}</Alert>}
      <FormTextField
        name="text"
        label={t("values")}
        placeholder={EXAMPLE}
        helperText={t("valuesHint", { most: format(ENTITY_LIMITS.pasted) })}
        multiline
        rows={6}
        autoFocus
        slotProps={{
          htmlInput: {
            spellCheck: false,
            autoCapitalize: "off",
            style: { fontFamily: MONO_FONT, fontSize: 13 },
          },
        }}
      />
      <FormSelect
        name="type"
        label={t("bareNames")}
        helperText={t("bareNamesHint")}
        emptyLabel={t("leftOut")}
        options={NAME_TYPES.map((value) => ({ value, label: t(value) }))}
      />
      {text.length > ENTITY_LIMITS.paste && (
        <Alert severity="error">
          {t("tooLong", { most: format(ENTITY_LIMITS.paste) })}
        </Alert>
      )}
      {isCurrent && isApiError(query?.error) && (
        <Alert
          severity="error"
          action={
            query.error.status !== 422 && (
              <Button color="inherit" size="small" onClick={query.refetch}>
                {t("retry")}
              </Button>
            )
          }
        >
          {query.error.message}
        </Alert>
      )}
      {outcome && <PastePreview outcome={outcome} />}
    </FormDialog>
  );
}

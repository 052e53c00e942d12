import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import { callApi, contractResolver, invalidate } from "@ronda/api-client";
import { useUser } from "@ronda/auth";
import {
  KYC_CONTENT_TYPES,
  MAX_KYC_BYTES,
  submitKyc,
  type KycCheck,
  type RequestOf,
} from "@ronda/contract";
import { KYC_DOCUMENT_LABELS, KYC_DOCUMENTS } from "@ronda/domain";
import { toast } from "@ronda/notifications";
import {
  DocumentField,
  Form,
  formatFileSize,
  FormSelect,
  FormTextField,
  optionsOf,
  useLanguage,
} from "@ronda/ui";
import { Refusal, showRefusalIn } from "@ronda/views";
import { useState } from "react";
import { useForm, useWatch } from "react-hook-form";
import { useTexts } from "./texts";

type Values = RequestOf<typeof submitKyc>["body"];

/** After a refusal, it starts from what was sent then. */
export function IdentityForm({ refused }: { refused: KycCheck | null }) {
  const t = useTexts();
  const language = useLanguage();
  const { full_name } = useUser();
  const [progress, setProgress] = useState(0);
  const form = useForm<Values>({
    resolver: contractResolver(submitKyc.body),
    defaultValues: {
      document_type: refused?.document_type ?? "ktp",
      legal_name: refused?.legal_name ?? full_name,
      number: "",
    },
  });
  const { isSubmitting, isSubmitSuccessful } = form.formState;
  const type = useWatch({ control: form.control, name: "document_type" });

  async function send(body: Values) {
    setProgress(0);
    try {
      await callApi(submitKyc, { body }, { onProgress: setProgress });
      toast.success(t("sent"));
    } finally {
      // A refusal can mean that another tab has sent a document.
      invalidate(["Account"]);
    }
  }

  return (
    <Form
      form={form}
      onSubmit={form.handleSubmit((values) =>
        send(values).catch(showRefusalIn(form)),
      )}
    >
      <Box
        sx={{
          display: "flex",
          flexDirection: { xs: "column", sm: "row" },
          gap: 2,
        }}
      >
        <FormSelect
          name="document_type"
          label={t("documentType")}
          options={optionsOf(KYC_DOCUMENTS, KYC_DOCUMENT_LABELS, language)}
        />
        <FormTextField
          name="number"
          label={t(`${type}Number`)}
          autoComplete="off"
          slotProps={{
            htmlInput: {
              inputMode: type === "ktp" ? "numeric" : "text",
              spellCheck: false,
            },
          }}
        />
      </Box>
      <FormTextField
        name="legal_name"
        label={t("legalName")}
        helperText={t("legalNameHint")}
        autoComplete="name"
      />
      <DocumentField
        name="file"
        label={t("document")}
        helperText={t("documentHint", {
          size: formatFileSize(MAX_KYC_BYTES, language),
        })}
        contentTypes={KYC_CONTENT_TYPES}
        wrongTypeText={t("wrongType")}
        maxBytes={MAX_KYC_BYTES}
        progress={isSubmitting ? progress : undefined}
      />
      <Refusal />
      <Button
        type="submit"
        variant="contained"
        loading={isSubmitting}
        disabled={isSubmitSuccessful}
        sx={{ alignSelf: "flex-end" }}
      >
        {t("send")}
      </Button>
    </Form>
  );
}

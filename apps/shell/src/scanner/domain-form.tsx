import Stack from "@mui/material/Stack";
import Typography from "@mui/material/Typography";
import { callApi, contractResolver } from "@ronda/api-client";
import { gradeDomain, type RequestOf, type SiteGrade } from "@ronda/contract";
import { FormTextField } from "@ronda/ui";
import { useForm } from "react-hook-form";
import { FlowForm, SubmitButton } from "../sign-in/flow-form";
import { useTexts } from "./texts";

type Values = RequestOf<typeof gradeDomain>["body"];

interface DomainFormProps {
  /** With none as a visit begins, so that no grade stands under another name. */
  onReport(report?: SiteGrade): void;
}

export function DomainForm({ onReport }: DomainFormProps) {
  const t = useTexts();
  const form = useForm<Values>({
    resolver: contractResolver(gradeDomain.body),
    defaultValues: { domain: "" },
  });

  async function ask(body: Values) {
    onReport();
    onReport((await callApi(gradeDomain, { body })).report);
  }

  return (
    <FlowForm form={form} send={ask}>
      <Stack
        direction={{ xs: "column", sm: "row" }}
        spacing={1}
        sx={{
          alignItems: { sm: "start" },
          "& > button": { flexShrink: 0, height: 48 },
        }}
      >
        <FormTextField
          name="domain"
          placeholder="example.com"
          slotProps={{
            input: { sx: { height: 48, fontSize: 16 } },
            htmlInput: {
              "aria-label": t("domain"),
              inputMode: "url",
              autoCapitalize: "none",
              spellCheck: false,
            },
          }}
        />
        <SubmitButton>{t("submit")}</SubmitButton>
      </Stack>
      <Typography role="status" variant="body2" color="textSecondary">
        {t(form.formState.isSubmitting ? "working" : "terms")}
      </Typography>
    </FlowForm>
  );
}

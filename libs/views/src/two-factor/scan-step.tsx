import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import { callApi, contractResolver } from "@ronda/api-client";
import { enableTwoFactor } from "@ronda/contract";
import { CopyButton, FormTextField } from "@ronda/ui";
import { QRCodeSVG } from "qrcode.react";
import { useForm } from "react-hook-form";
import type { Enrolment } from "./begin-step";
import { StepForm } from "./step-form";
import { useTexts } from "./texts";

interface ScanStepProps extends Enrolment {
  onEnabled: (recoveryCodes: string[]) => void;
  onCancel?: () => void;
}

export function ScanStep({ secret, uri, onEnabled, onCancel }: ScanStepProps) {
  const t = useTexts();
  const form = useForm({
    resolver: contractResolver<{ code: string }>(enableTwoFactor.body),
    defaultValues: { code: "" },
  });

  async function enable(body: { code: string }) {
    onEnabled((await callApi(enableTwoFactor, { body })).recovery_codes);
  }

  return (
    <StepForm
      form={form}
      instruction={t("scan")}
      submitLabel={t("turnOn")}
      onSubmit={enable}
      onCancel={onCancel}
    >
      <Box
        sx={{
          display: "flex",
          flexWrap: "wrap",
          alignItems: "center",
          justifyContent: "center",
          gap: 2,
          "& > svg": { border: 1, borderColor: "divider", borderRadius: 1 },
        }}
      >
        <QRCodeSVG value={uri} title={t("qrCode")} size={184} marginSize={4} />
        <Box sx={{ flex: "1 1 170px" }}>
          <Typography variant="body2" color="textSecondary">
            {t("key")}
          </Typography>
          <Box component="code" sx={{ display: "block", mt: 0.5, mb: 1.5 }}>
            {secret.replace(/.{4}(?!$)/g, "$& ")}
          </Box>
          <CopyButton text={secret} label={t("copyKey")} size="small" />
        </Box>
      </Box>
      <FormTextField
        name="code"
        label={t("code")}
        helperText={t("codeHint")}
        autoComplete="one-time-code"
        autoFocus
        slotProps={{ htmlInput: { inputMode: "numeric" } }}
      />
    </StepForm>
  );
}

import Download from "@mui/icons-material/FileDownloadOutlined";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import { useUser } from "@ronda/auth";
import { CopyButton, FormCheckbox } from "@ronda/ui";
import { useForm, useWatch } from "react-hook-form";
import { useBeforeUnload, useBlocker } from "react-router-dom";
import { saveFile } from "../settings/save-file";
import { StepForm } from "./step-form";
import { useTexts } from "./texts";

interface RecoveryCodesProps {
  codes: string[];
  onKept: () => Promise<void>;
}

/** The server shows the codes once, so these stay until the person has kept them. */
export function RecoveryCodes({ codes, onKept }: RecoveryCodesProps) {
  const t = useTexts();
  const { email } = useUser();
  const form = useForm({ defaultValues: { isKept: false } });
  const isKept = useWatch({ control: form.control, name: "isKept" });
  const lines = codes.join("\n");

  useBlocker(({ historyAction }) => historyAction === "POP" && !isKept);
  useBeforeUnload((event) => {
    if (!isKept) event.preventDefault();
  });

  function download() {
    const heading = t("fileHeading", { email, host: location.host });
    const content = `${heading}\n\n${lines}\n`;
    saveFile("ronda-recovery-codes.txt", "text/plain", content);
  }

  return (
    <StepForm
      form={form}
      instruction={t("codesText")}
      submitLabel={t("done")}
      disabled={!isKept}
      onSubmit={onKept}
    >
      <Box
        component="ul"
        aria-label={t("codes")}
        sx={{
          display: "grid",
          gridTemplateColumns: "repeat(auto-fit, minmax(max(168px, 40%), 1fr))",
          gap: 0.75,
          m: 0,
          p: 2,
          listStyle: "none",
          textAlign: "center",
          whiteSpace: "nowrap",
          border: 1,
          borderColor: "divider",
          borderRadius: 1,
          bgcolor: "background.subtle",
        }}
      >
        {codes.map((code) => (
          <li key={code}>
            <code>{code}</code>
          </li>
        ))}
      </Box>
      <Box sx={{ display: "flex", gap: 1 }}>
        <Button
          variant="outlined"
          startIcon={<Download />}
          autoFocus
          onClick={download}
        >
          {t("download")}
        </Button>
        <CopyButton text={lines} />
      </Box>
      <FormCheckbox name="isKept" label={t("kept")} />
    </StepForm>
  );
}

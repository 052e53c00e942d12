import Download from "@mui/icons-material/FileDownloadOutlined";
import Alert from "@mui/material/Alert";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Stack from "@mui/material/Stack";
import {
  CopyButton,
  formatDate,
  Section,
  Snippet,
  useLanguage,
} from "@ronda/ui";
import { saveFile } from "../../settings/save-file";
import { useTexts } from "./texts";

const FILE_NAME = "security.txt";

interface SecurityTxtSectionProps {
  text: string;
  expiresAt: string;
  isHttps: boolean;
}

export function SecurityTxtSection(props: SecurityTxtSectionProps) {
  const { text, expiresAt, isHttps } = props;
  const t = useTexts();
  const date = formatDate(new Date(expiresAt), useLanguage());

  return (
    <Section title={FILE_NAME} description={t("securityTxt")}>
      <Stack spacing={2} useFlexGap>
        {!isHttps && <Alert severity="warning">{t("notHttps")}</Alert>}
        <Snippet text={text}>
          <Button
            variant="outlined"
            startIcon={<Download />}
            onClick={() => saveFile(FILE_NAME, "text/plain", text)}
          >
            {t("download")}
          </Button>
          <CopyButton text={text} label={t("copyFile")} />
        </Snippet>
        <Box
          component="ol"
          sx={{ m: 0, pl: 2.5, typography: "body2", "& li + li": { mt: 0.5 } }}
        >
          <li>
            {t("where")} <strong>/.well-known/{FILE_NAME}</strong>
          </li>
          <li>{t("serve")}</li>
          <li>{t("expires", { date })}</li>
        </Box>
      </Stack>
    </Section>
  );
}

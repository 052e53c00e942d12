import Build from "@mui/icons-material/BuildRounded";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import { ErrorPage } from "./error-page";
import { useTexts } from "./texts";

export function BadSettings({ problems }: { problems: string[] }) {
  const t = useTexts();

  return (
    <Box component="main" sx={{ display: "grid", minHeight: "100dvh" }}>
      <ErrorPage
        sign={<Build />}
        title={t("badSettings")}
        text={t("badSettingsText")}
        details={problems}
      >
        <Button variant="contained" onClick={() => location.reload()}>
          {t("retry")}
        </Button>
      </ErrorPage>
    </Box>
  );
}

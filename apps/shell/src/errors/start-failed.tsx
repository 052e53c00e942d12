import CloudOff from "@mui/icons-material/CloudOffRounded";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import { ErrorPage } from "./error-page";
import { useTexts } from "./texts";

/** Not the sign-in page: whoever was signed in still is. */
export function StartFailed() {
  const t = useTexts();

  return (
    <Box component="main" sx={{ display: "grid", minHeight: "100dvh" }}>
      <ErrorPage
        sign={<CloudOff />}
        title={t("startFailed")}
        text={t("unreachableText")}
      >
        <Button variant="contained" onClick={() => location.reload()}>
          {t("retry")}
        </Button>
      </ErrorPage>
    </Box>
  );
}

import CloudOff from "@mui/icons-material/CloudOffRounded";
import Button from "@mui/material/Button";
import { ErrorPage } from "./error-page";
import { useTexts } from "./texts";

export function RemoteDown({ onRetry }: { onRetry: () => void }) {
  const t = useTexts();

  return (
    <ErrorPage
      sign={<CloudOff />}
      title={t("remoteDown")}
      text={t("unreachableText")}
    >
      <Button variant="contained" onClick={onRetry}>
        {t("retry")}
      </Button>
    </ErrorPage>
  );
}

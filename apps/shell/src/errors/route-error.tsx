import Button from "@mui/material/Button";
import { useEffect } from "react";
import { isRouteErrorResponse, useRouteError } from "react-router-dom";
import { ErrorPage } from "./error-page";
import { reloadOnce } from "./reload-once";
import { useTexts } from "./texts";

export function RouteError() {
  const t = useTexts();
  const error = useRouteError();

  useEffect(() => {
    if (error instanceof Error && error.name === "ChunkLoadError") reloadOnce();
  }, [error]);

  return (
    <ErrorPage
      sign={isRouteErrorResponse(error) ? error.status : 500}
      title={t("failed")}
      text={t("failedText")}
    >
      <Button variant="contained" onClick={() => location.reload()}>
        {t("reload")}
      </Button>
      <Button variant="outlined" href="/">
        {t("home")}
      </Button>
    </ErrorPage>
  );
}

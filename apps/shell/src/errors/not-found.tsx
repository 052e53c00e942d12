import Button from "@mui/material/Button";
import { useEffect } from "react";
import { Link, useMatch } from "react-router-dom";
import { ErrorPage } from "./error-page";
import { reloadOnce } from "./reload-once";
import { useTexts } from "./texts";

export function NotFound() {
  const t = useTexts();
  const isInDashboard = useMatch("/:portal/dashboard/*") !== null;

  useEffect(() => {
    if (isInDashboard) reloadOnce();
  }, [isInDashboard]);

  return (
    <ErrorPage sign={404} title={t("notFound")} text={t("notFoundText")}>
      <Button component={Link} to="/" variant="contained">
        {t("home")}
      </Button>
    </ErrorPage>
  );
}

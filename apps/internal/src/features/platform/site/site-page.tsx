import Button from "@mui/material/Button";
import { SITE_HOME_PATH } from "@ronda/domain";
import { QueryState } from "@ronda/ui";
import { Link } from "react-router-dom";
import { useConfig } from "../../../installation/endpoints";
import { PlatformPage } from "../platform-page";
import { SiteForm } from "./site-form";
import { useTexts } from "./texts";

export function SitePage() {
  const t = useTexts();

  return (
    <PlatformPage
      tab="site"
      subtitle={t("subtitle")}
      actions={
        <Button component={Link} to={SITE_HOME_PATH} variant="outlined">
          {t("view")}
        </Button>
      }
    >
      <QueryState query={useConfig()}>
        {({ site }) => <SiteForm site={site} />}
      </QueryState>
    </PlatformPage>
  );
}

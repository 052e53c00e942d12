import Button from "@mui/material/Button";
import { RESPONSE_SETTINGS_PATH } from "@ronda/domain";
import { Page } from "@ronda/ui";
import { AlertTable } from "@ronda/views";
import { Link } from "react-router-dom";
import { useSources } from "../sources/endpoints";
import { UploadButton } from "../sources/upload-button";
import { useTexts } from "./texts";

export function AlertsPage() {
  const t = useTexts();
  const { data } = useSources();
  const hasNoSource = data?.source.length === 0;
  const shouldAdd = hasNoSource && data.allowed_actions.includes("create");

  return (
    <Page
      title={t("alerts")}
      subtitle={t("subtitle")}
      actions={<UploadButton />}
    >
      <AlertTable
        empty={{
          title: t("none"),
          description: t(hasNoSource ? "noSource" : "waiting"),
          action: (
            <Button
              component={Link}
              to={RESPONSE_SETTINGS_PATH}
              variant={shouldAdd ? "contained" : "outlined"}
            >
              {t(shouldAdd ? "addSource" : "seeSources")}
            </Button>
          ),
        }}
      />
    </Page>
  );
}

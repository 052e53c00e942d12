import { ALERTS_PATH } from "@ronda/domain";
import { useLiveAlerts } from "@ronda/notifications";
import { Page, QueryPage } from "@ronda/ui";
import { AlertBody, AlertButtons, AlertTags, useAlert } from "@ronda/views";
import { useParams } from "react-router-dom";
import { useTexts } from "./texts";

export function AlertPage() {
  const t = useTexts();
  const { id = "" } = useParams();
  const query = useAlert({ params: { id } });
  const back = { to: ALERTS_PATH, label: t("alerts") };
  useLiveAlerts();

  return (
    <QueryPage title={t("alert")} back={back} query={query}>
      {({ alert }) => (
        <Page
          title={alert.title}
          back={back}
          subtitle={<AlertTags alert={alert} />}
          actions={<AlertButtons alerts={[alert]} />}
        >
          <AlertBody alert={alert} />
        </Page>
      )}
    </QueryPage>
  );
}

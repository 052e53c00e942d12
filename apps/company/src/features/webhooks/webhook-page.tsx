import Alert from "@mui/material/Alert";
import Button from "@mui/material/Button";
import type { Webhook } from "@ronda/contract";
import { WEBHOOKS_PATH } from "@ronda/domain";
import { toast } from "@ronda/notifications";
import { Page, QueryPage } from "@ronda/ui";
import { useParams } from "react-router-dom";
import { DeliveryLog } from "./delivery-log";
import {
  useResumeWebhook,
  useTestWebhook,
  useWebhook,
  WATCHED,
} from "./endpoints";
import { SettingsCard } from "./settings-card";
import { useTexts } from "./texts";

export function WebhookPage() {
  const t = useTexts();
  const { id = "" } = useParams();
  const query = useWebhook({ params: { id } }, WATCHED);
  const back = { to: WEBHOOKS_PATH, label: t("webhooks") };

  return (
    <QueryPage query={query} title={t("webhooks")} back={back}>
      {({ webhook }) => (
        <Page
          title={webhook.name}
          subtitle={webhook.host}
          back={back}
          actions={<Actions webhook={webhook} />}
        >
          {webhook.pause_cause && (
            <Alert
              severity={webhook.pause_cause === "person" ? "info" : "error"}
            >
              {t(`paused.${webhook.pause_cause}`)} {t("pausedHint")}
            </Alert>
          )}
          <SettingsCard webhook={webhook} />
          <DeliveryLog id={id} />
        </Page>
      )}
    </QueryPage>
  );
}

function Actions({ webhook }: { webhook: Webhook }) {
  const t = useTexts();
  const [test, testing] = useTestWebhook();
  const [resume, resuming] = useResumeWebhook();
  const request = { params: { id: webhook._id } };
  const mayResume = webhook.allowed_actions.includes("resume");

  async function sendTest() {
    const { error } = await test(request);
    if (!error) toast.success(t("queued"));
  }

  return (
    <>
      {webhook.allowed_actions.includes("test") && (
        <Button
          variant={mayResume ? "outlined" : "contained"}
          loading={testing.isLoading}
          onClick={sendTest}
        >
          {t("test")}
        </Button>
      )}
      {mayResume && (
        <Button
          variant="contained"
          loading={resuming.isLoading}
          onClick={() => resume(request)}
        >
          {t("resume")}
        </Button>
      )}
    </>
  );
}

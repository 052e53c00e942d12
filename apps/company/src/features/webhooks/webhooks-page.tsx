import Add from "@mui/icons-material/AddRounded";
import WebhookIcon from "@mui/icons-material/WebhookRounded";
import Button from "@mui/material/Button";
import Card from "@mui/material/Card";
import type { Webhook, WebhookWithSecret } from "@ronda/contract";
import { webhookPath } from "@ronda/domain";
import {
  EmptyState,
  Page,
  QueryState,
  ResponsiveTable,
  RowTitle,
  type Column,
} from "@ronda/ui";
import { useState } from "react";
import { useNavigate } from "react-router-dom";
import { useWebhooks } from "./endpoints";
import { SecretDialog } from "./secret-dialog";
import { WebhookTag } from "./status-tags";
import { useTexts } from "./texts";
import { WebhookDialog } from "./webhook-dialog";

export function WebhooksPage() {
  const t = useTexts();
  const query = useWebhooks();

  const columns: Column<Webhook>[] = [
    {
      id: "name",
      header: t("name"),
      cell: ({ _id, name, host }) => (
        <RowTitle title={name} caption={host} to={webhookPath(_id)} />
      ),
    },
    {
      id: "status",
      header: t("status"),
      onCard: "bare",
      cell: (webhook) => <WebhookTag webhook={webhook} />,
    },
    {
      id: "format",
      header: t("format"),
      minWidth: 180,
      onCard: "bare",
      cell: ({ format }) => t(format),
    },
    {
      id: "events",
      header: t("events"),
      minWidth: 130,
      onCard: "bare",
      cell: ({ events }) => t("eventCount", { count: events.length }),
    },
  ];

  return (
    <Page
      title={t("webhooks")}
      subtitle={t("subtitle")}
      actions={query.data?.allowed_actions.includes("create") && <AddButton />}
    >
      <QueryState query={query}>
        {({ webhook: webhooks }) => (
          <Card>
            {webhooks.length ? (
              <ResponsiveTable
                label={t("webhooks")}
                columns={columns}
                rows={webhooks}
                rowKey={({ _id }) => _id}
              />
            ) : (
              <EmptyState
                icon={<WebhookIcon />}
                title={t("none")}
                description={t("noneHint")}
              />
            )}
          </Card>
        )}
      </QueryState>
    </Page>
  );
}

function AddButton() {
  const t = useTexts();
  const navigate = useNavigate();
  const [isAdding, setIsAdding] = useState(false);
  const [issued, setIssued] = useState<WebhookWithSecret>();
  const open = ({ webhook }: WebhookWithSecret) =>
    navigate(webhookPath(webhook._id));

  return (
    <>
      <Button
        variant="contained"
        startIcon={<Add />}
        onClick={() => setIsAdding(true)}
      >
        {t("add")}
      </Button>
      {isAdding && (
        <WebhookDialog
          // Slack checks no signature.
          onCreated={(made) =>
            made.webhook.format === "slack" ? open(made) : setIssued(made)
          }
          onClose={() => setIsAdding(false)}
        />
      )}
      {issued && <SecretDialog issued={issued} onClose={() => open(issued)} />}
    </>
  );
}

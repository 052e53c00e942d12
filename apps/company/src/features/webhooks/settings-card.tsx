import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import type { Webhook, WebhookWithSecret } from "@ronda/contract";
import { WEBHOOK_EVENT_LABELS } from "@ronda/domain";
import {
  DateTime,
  Fact,
  Facts,
  PlainText,
  Section,
  Tag,
  useLanguage,
} from "@ronda/ui";
import { useState } from "react";
import { ConfirmStep } from "./confirm-step";
import { SecretDialog } from "./secret-dialog";
import { WebhookTag } from "./status-tags";
import { useTexts } from "./texts";
import { WebhookDialog } from "./webhook-dialog";

const STEPS = ["edit", "pause", "rotate_secret", "delete"] as const;
const WRAPPING = { display: "flex", flexWrap: "wrap", gap: 1 };

export function SettingsCard({ webhook }: { webhook: Webhook }) {
  const t = useTexts();
  const language = useLanguage();
  const [step, setStep] = useState<(typeof STEPS)[number]>();
  const [issued, setIssued] = useState<WebhookWithSecret>();
  const close = () => setStep(undefined);
  const steps = STEPS.filter(
    (one) =>
      webhook.allowed_actions.includes(one) &&
      !(one === "rotate_secret" && webhook.format === "slack"),
  );

  return (
    <Section title={t("settings")}>
      <Box
        sx={{
          display: "grid",
          gridTemplateColumns: { md: "340px 1fr" },
          alignItems: "start",
          columnGap: 6,
          rowGap: 2,
        }}
      >
        <Facts>
          <Fact label={t("status")}>
            <WebhookTag webhook={webhook} />
          </Fact>
          <Fact label={t("format")}>{t(webhook.format)}</Fact>
          <Fact label={t("titles")}>
            {t(webhook.include_titles ? "sent" : "notSent")}
          </Fact>
          <Fact label={t("savedBy")}>
            <PlainText>{webhook.saved_by}</PlainText>
          </Fact>
          {webhook.old_secret_until && (
            <Fact label={t("oldSecretUntil")}>
              <DateTime value={webhook.old_secret_until} />
            </Fact>
          )}
        </Facts>
        <Box role="group" aria-label={t("events")} sx={WRAPPING}>
          {webhook.events.map((event) => (
            <Tag key={event}>{WEBHOOK_EVENT_LABELS[event][language]}</Tag>
          ))}
        </Box>
      </Box>
      {steps.length > 0 && (
        <Box sx={{ ...WRAPPING, mt: 2 }}>
          {steps.map((one) => (
            <Button
              key={one}
              size="small"
              variant="outlined"
              color={one === "delete" ? "error" : undefined}
              onClick={() => setStep(one)}
            >
              {t(one)}
            </Button>
          ))}
        </Box>
      )}
      {step === "edit" && <WebhookDialog webhook={webhook} onClose={close} />}
      {step && step !== "edit" && (
        <ConfirmStep
          webhook={webhook}
          step={step}
          onIssued={setIssued}
          onClose={close}
        />
      )}
      {issued && (
        <SecretDialog issued={issued} onClose={() => setIssued(undefined)} />
      )}
    </Section>
  );
}

import type { Webhook, WebhookDelivery } from "@ronda/contract";
import type { DeliveryStatus } from "@ronda/domain";
import { Tag, type Tone } from "@ronda/ui";
import { useTexts } from "./texts";

export function WebhookTag({ webhook }: { webhook: Webhook }) {
  const t = useTexts();
  const { pause_cause: cause, is_failing: isFailing } = webhook;
  if (cause)
    return (
      <Tag dot tone={cause === "person" ? "neutral" : "error"}>
        {t("paused")}
      </Tag>
    );
  return (
    <Tag dot tone={isFailing ? "warning" : "success"}>
      {t(isFailing ? "failing" : "active")}
    </Tag>
  );
}

const TONES: Record<DeliveryStatus, Tone> = {
  waiting: "warning",
  delivered: "success",
  failed: "error",
};

export function DeliveryTag({ delivery }: { delivery: WebhookDelivery }) {
  const t = useTexts();
  const { status, answer_status: code, attempts } = delivery;
  if (status === "failed" && !attempts) return <Tag dot>{t("notSent")}</Tag>;
  return (
    <Tag dot tone={TONES[status]}>
      {code ? `${t(status)} · HTTP ${code}` : t(status)}
    </Tag>
  );
}

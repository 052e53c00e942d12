import type { Webhook, WebhookWithSecret } from "@ronda/contract";
import { WEBHOOK_LIMITS, WEBHOOKS_PATH } from "@ronda/domain";
import { ConfirmDialog } from "@ronda/ui";
import { useNavigate } from "react-router-dom";
import {
  useDeleteWebhook,
  usePauseWebhook,
  useRotateSecret,
} from "./endpoints";
import { useTexts } from "./texts";

interface ConfirmStepProps {
  webhook: Webhook;
  step: "pause" | "rotate_secret" | "delete";
  onIssued: (issued: WebhookWithSecret) => void;
  onClose: () => void;
}

export function ConfirmStep({
  webhook,
  step,
  onIssued,
  onClose,
}: ConfirmStepProps) {
  const t = useTexts();
  const navigate = useNavigate();
  const [pause, pausing] = usePauseWebhook();
  const [rotate, rotating] = useRotateSecret();
  const [remove, removing] = useDeleteWebhook();
  const request = { params: { id: webhook._id } };

  async function confirm() {
    if (step === "pause") return (await pause(request)).data && onClose();
    if (step === "delete")
      return (
        (await remove(request)).data &&
        navigate(WEBHOOKS_PATH, { replace: true })
      );
    const { data } = await rotate(request);
    if (!data) return;
    onClose();
    onIssued(data);
  }

  return (
    <ConfirmDialog
      open
      destructive={step === "delete"}
      title={t(`${step}Title`, { name: webhook.name })}
      description={t(`${step}Hint`, { hours: WEBHOOK_LIMITS.overlapHours })}
      confirmLabel={t(step)}
      loading={pausing.isLoading || rotating.isLoading || removing.isLoading}
      onConfirm={confirm}
      onClose={onClose}
    />
  );
}

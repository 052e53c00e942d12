import type { WebhookDelivery } from "@ronda/contract";
import { toast } from "@ronda/notifications";
import { RowActions } from "@ronda/ui";
import { useReplayDelivery } from "./endpoints";
import { useTexts } from "./texts";

export function DeliveryActions(props: {
  delivery: WebhookDelivery;
  label: string;
  onShow: () => void;
}) {
  const { _id: id, allowed_actions: allowed } = props.delivery;
  const t = useTexts();
  const [replay, { isLoading }] = useReplayDelivery();

  async function sendAgain() {
    const { error } = await replay({ params: { id } });
    if (!error) toast.success(t("queued"));
  }

  return (
    <RowActions
      subject={props.label}
      actions={[
        { label: t("details"), onClick: props.onShow },
        ...(allowed.includes("replay")
          ? [{ label: t("replay"), onClick: sendAgain, loading: isLoading }]
          : []),
      ]}
    />
  );
}

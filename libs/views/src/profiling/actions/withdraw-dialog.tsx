import type { ProfilingEntry } from "@ronda/contract";
import { toast } from "@ronda/notifications";
import { ConfirmDialog } from "@ronda/ui";
import { useWithdrawEntry } from "../endpoints";
import { useTexts } from "./texts";

export function WithdrawDialog(props: {
  entry: ProfilingEntry;
  onClose: () => void;
}) {
  const { entry, onClose } = props;
  const t = useTexts();
  const [withdraw, { isLoading }] = useWithdrawEntry();

  async function confirm() {
    const { error } = await withdraw({ params: { id: entry._id } });
    if (!error) toast.success(t("withdrawn"));
    onClose();
  }

  return (
    <ConfirmDialog
      open
      destructive
      loading={isLoading}
      title={t("withdrawing", { value: entry.value })}
      description={t("withdrawingHint")}
      confirmLabel={t("withdraw")}
      onConfirm={confirm}
      onClose={onClose}
    />
  );
}

import type { AlertSource, KeyedSource } from "@ronda/contract";
import { ConfirmDialog } from "@ronda/ui";
import { useReplaceKey, useRevokeKey } from "./endpoints";
import { useTexts } from "./texts";

interface EndKeyDialogProps {
  source: AlertSource;
  action: "replace_key" | "revoke";
  onIssued: (issued: KeyedSource) => void;
  onClose: () => void;
}

export function EndKeyDialog({
  source,
  action,
  onIssued,
  onClose,
}: EndKeyDialogProps) {
  const t = useTexts();
  const [replace, replacing] = useReplaceKey();
  const [revoke, revoking] = useRevokeKey();
  const request = { params: { id: source._id } };

  async function confirm() {
    if (action === "revoke") return (await revoke(request)).data && onClose();
    const { data } = await replace(request);
    if (data) onIssued(data);
  }

  return (
    <ConfirmDialog
      open
      destructive={!!source.key_hint}
      title={t(`${action}Title`, { name: source.name })}
      description={source.key_hint && t(`${action}Hint`)}
      confirmLabel={t(action)}
      loading={replacing.isLoading || revoking.isLoading}
      onConfirm={confirm}
      onClose={onClose}
    />
  );
}

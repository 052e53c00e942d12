import type { Scan } from "@ronda/contract";
import { toast } from "@ronda/notifications";
import { ConfirmDialog } from "@ronda/ui";
import { useState } from "react";
import { useCancelScan, useRetryScan } from "./endpoints";
import { useTexts } from "./texts";

/** A scan's buttons, and the dialog that one of them opens. */
export function useScanActions(scan: Scan, onRetried?: (next: Scan) => void) {
  const t = useTexts();
  const [cancel, cancelling] = useCancelScan();
  const [retry, retrying] = useRetryScan();
  const [isAsking, setAsking] = useState(false);
  const params = { id: scan._id };
  const hasFailed = scan.status === "failed" && !scan.is_cancelled;

  async function runAgain() {
    const { data } = await retry({ params });
    if (!data) return;
    toast.success(t("queued", { count: 1 }));
    onRetried?.(data.scan);
  }

  async function stop() {
    await cancel({ params });
    setAsking(false);
  }

  const offers = {
    cancel: { label: t("cancel"), onClick: () => setAsking(true) },
    retry: {
      label: t(hasFailed ? "retry" : "runAgain"),
      loading: retrying.isLoading,
      onClick: runAgain,
    },
  };
  return {
    actions: scan.allowed_actions.flatMap((action) =>
      action === "apply" ? [] : [{ loading: false, ...offers[action] }],
    ),
    dialog: isAsking && (
      <ConfirmDialog
        open
        destructive
        title={t("cancelTitle")}
        description={t("cancelEffect")}
        confirmLabel={t("cancel")}
        loading={cancelling.isLoading}
        onConfirm={stop}
        onClose={() => setAsking(false)}
      />
    ),
  };
}

import { useCallback } from "react";
import { useBeforeUnload, useBlocker } from "react-router-dom";
import { ConfirmDialog } from "./confirm-dialog";
import { useTexts } from "./texts";

interface LeaveGuardProps {
  when: boolean;
  /** The form is in one of a page's tabs, which the query string chooses. */
  isInTab?: boolean;
}

/** Asks before a form's changes are left behind, by a link, a reload or a closed tab. */
export function LeaveGuard({ when, isInTab = false }: LeaveGuardProps) {
  const t = useTexts();
  // A form replaces its address only after saving, which needs no warning.
  const blocker = useBlocker(
    ({ currentLocation, nextLocation, historyAction }) =>
      when &&
      (nextLocation.pathname !== currentLocation.pathname ||
        (isInTab && nextLocation.search !== currentLocation.search)) &&
      historyAction !== "REPLACE",
  );
  useBeforeUnload(
    useCallback(
      (event) => {
        if (when) event.preventDefault();
      },
      [when],
    ),
  );

  return (
    <ConfirmDialog
      destructive
      open={blocker.state === "blocked"}
      title={t("leaveTitle")}
      description={t("leaveWarning")}
      confirmLabel={t("leave")}
      onConfirm={() => blocker.proceed?.()}
      onClose={() => blocker.reset?.()}
    />
  );
}

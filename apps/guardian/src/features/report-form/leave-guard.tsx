import { ConfirmDialog } from "@ronda/ui";
import { useCallback } from "react";
import { useFormState } from "react-hook-form";
import { useBeforeUnload, useBlocker } from "react-router-dom";
import { useTexts } from "./texts";

/** The state of the navigation that follows a save, which needs no warning. */
export const AFTER_SAVING = "saved";

/** Asks before unsaved text is left behind, by a link, a reload or a closed tab. */
export function LeaveGuard() {
  const t = useTexts();
  const { isDirty } = useFormState();
  const blocker = useBlocker(
    ({ currentLocation, nextLocation, historyAction }) =>
      isDirty &&
      nextLocation.pathname !== currentLocation.pathname &&
      !(historyAction === "REPLACE" && nextLocation.state === AFTER_SAVING),
  );
  useBeforeUnload(
    useCallback(
      (event) => {
        if (isDirty) event.preventDefault();
      },
      [isDirty],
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

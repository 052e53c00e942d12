import Button, { type ButtonProps } from "@mui/material/Button";
import { ALERT_ACTIONS, type Alert, type AlertAction } from "@ronda/contract";
import { useState } from "react";
import { useAcknowledge, useRestore } from "../endpoints";
import {
  DismissDialog,
  EscalateDialog,
  MergeDialog,
  RemoveDialog,
} from "./action-dialogs";
import { useActionTexts } from "./texts";
import { idsOf, useOutcome } from "./use-outcome";

const DIALOGS = {
  dismiss: DismissDialog,
  remove: RemoveDialog,
  merge: MergeDialog,
  escalate: EscalateDialog,
};

interface AlertButtonsProps extends Pick<ButtonProps, "size"> {
  /** Each action is for those of them that allow it. */
  alerts: Alert[];
  onDone?: () => unknown;
}

export function AlertButtons({ alerts, size, onDone }: AlertButtonsProps) {
  const t = useActionTexts();
  // A dialog keeps the alerts that it opened with, whatever a live update brings.
  const [asked, setAsked] = useState<{
    action: keyof typeof DIALOGS;
    alerts: Alert[];
  }>();
  const [acknowledge, acknowledging] = useAcknowledge();
  const [restore, restoring] = useRestore();
  const tell = useOutcome(finish);
  const Dialog = asked && DIALOGS[asked.action];

  function finish() {
    setAsked(undefined);
    onDone?.();
  }

  async function start(action: AlertAction) {
    const suited = suitedTo(action, alerts);
    const request = { body: { alert: idsOf(suited) } };
    if (action === "acknowledge") tell(action, await acknowledge(request));
    else if (action === "restore") tell(action, await restore(request));
    else setAsked({ action, alerts: suited });
  }

  return (
    <>
      {ALERT_ACTIONS.filter((action) => suitedTo(action, alerts).length).map(
        (action) => (
          <Button
            key={action}
            size={size}
            variant={action === "escalate" ? "contained" : "outlined"}
            disabled={acknowledging.isLoading || restoring.isLoading}
            onClick={() => start(action)}
          >
            {t(action)}
          </Button>
        ),
      )}
      {Dialog && (
        <Dialog
          alerts={asked.alerts}
          onDone={finish}
          onClose={() => setAsked(undefined)}
        />
      )}
    </>
  );
}

/** Alerts are taken out of one incident at a time. */
function suitedTo(action: AlertAction, alerts: Alert[]): Alert[] {
  const suited = alerts.filter((one) => one.allowed_actions.includes(action));
  const incidents = new Set(suited.map(({ incident }) => incident?._id));
  return incidents.size === 1 ? suited : [];
}

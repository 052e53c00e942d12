import { isApiError } from "@ronda/api-client";
import type { Alert, AlertAction, HandledAlerts } from "@ronda/contract";
import { toast } from "@ronda/notifications";
import type { FieldValues, UseFormReturn } from "react-hook-form";
import { showRefusal } from "../../refusals";
import { useActionTexts } from "./texts";

export interface ActionDialogProps {
  alerts: Alert[];
  /** The action is over: it was done, here or by someone else. */
  onDone: () => void;
  onClose: () => void;
}

export const idsOf = (alerts: Alert[]) => alerts.map(({ _id }) => _id);

/** Tells what came of an action. A refusal that the reader can mend leaves its form as it is. */
export function useOutcome(onDone: () => void) {
  const t = useActionTexts();
  const counted = (count: number) => ({ what: t("what", { count }) });

  return <Values extends FieldValues>(
    action: AlertAction,
    { data, error }: { data?: HandledAlerts; error?: unknown },
    form?: UseFormReturn<Values>,
  ) => {
    if (data) {
      const done = t(`${action}Done`, counted(data.changed));
      if (data.left) toast.info(`${done} ${t("left", counted(data.left))}`);
      else toast.success(done);
      onDone();
    } else if (isApiError(error)) {
      if (form) showRefusal(form, error);
      else toast.error(error.message);
      if (error.code === "already_handled") onDone();
    }
  };
}

import type { Program } from "@ronda/contract";
import type { ProgramStepName } from "@ronda/domain";
import { StepDialog } from "../../programs/managing/step-dialog";
import { useStepTexts } from "../../programs/managing/use-step-texts";
import { AcceptDialog } from "../quote/accept-dialog";
import { QuoteDialog } from "../quote/quote-dialog";
import { AssignDialog } from "../team/assign-dialog";
import type { EngagementDialogProps } from "../use-engagement";
import { CancelDialog } from "./cancel-dialog";
import { CompleteDialog } from "./complete-dialog";
import { useTexts } from "./texts";

const DIALOGS = {
  send_quote: QuoteDialog,
  accept_quote: AcceptDialog,
  assign: AssignDialog,
  complete: CompleteDialog,
  cancel: CancelDialog,
};

type OwnAction = keyof typeof DIALOGS;
export type EngagementAction = OwnAction | ProgramStepName;

const isOwn = (action: string): action is OwnAction => action in DIALOGS;

export function ActionDialog({
  action,
  ...props
}: EngagementDialogProps & { action: EngagementAction }) {
  if (!isOwn(action)) return <StepDialog {...props} step={action} />;
  const Dialog = DIALOGS[action];
  return <Dialog {...props} />;
}

export function useActionLabel({ type, stage }: Program) {
  const t = useTexts();
  const say = useStepTexts(type);

  return (action: EngagementAction | "delete") => {
    if (action === "send_quote" && stage === "quoted") return t("reviseQuote");
    return isOwn(action) ? t(action) : say(action);
  };
}

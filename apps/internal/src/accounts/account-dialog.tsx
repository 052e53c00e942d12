import { visibleText } from "@ronda/domain";
import { toast } from "@ronda/notifications";
import { useReinstate, useResetTwoFactor, useSuspend } from "./endpoints";
import { QuestionDialog } from "./question-dialog";
import { ReasonDialog } from "./reason-dialog";
import { useTexts } from "./texts";

/** What staff can do to an account of any kind. */
export const ACCESS_ACTIONS = [
  "reset_two_factor",
  "suspend",
  "reinstate",
] as const;
export type AccessAction = (typeof ACCESS_ACTIONS)[number];

interface AccountDialogProps {
  account: { _id: string; full_name: string };
  action: AccessAction;
  onClose: () => void;
}

export function AccountDialog({
  account,
  action,
  onClose,
}: AccountDialogProps) {
  const t = useTexts();
  const [suspend] = useSuspend();
  const [reinstate] = useReinstate();
  const [resetTwoFactor] = useResetTwoFactor();
  const params = { id: account._id };
  const name = visibleText(account.full_name);
  const announce = () => toast.success(t(`${action}.done`, { name }));
  const dialog = {
    title: t(`${action}.question`, { name }),
    description: t(`${action}.effect`),
    confirmLabel: t(action),
    onClose,
  };

  if (action === "reinstate") {
    return (
      <QuestionDialog
        {...dialog}
        onConfirm={() => reinstate({ params }).unwrap().then(announce)}
      />
    );
  }
  const send = action === "suspend" ? suspend : resetTwoFactor;
  return (
    <ReasonDialog
      {...dialog}
      destructive
      onConfirm={(reason) =>
        send({ params, body: { reason } }).unwrap().then(announce)
      }
    />
  );
}

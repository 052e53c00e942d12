import { ConfirmDialog } from "@ronda/ui";
import { useState, type ComponentProps } from "react";

type QuestionDialogProps = Omit<
  ComponentProps<typeof ConfirmDialog>,
  "open" | "loading" | "onConfirm"
> & {
  /** The dialog closes when this resolves, and stays open if it rejects. */
  onConfirm: () => Promise<unknown>;
};

/** Asks before a write that takes no input. It is open while it is mounted. */
export function QuestionDialog({ onConfirm, ...dialog }: QuestionDialogProps) {
  const [isSending, setSending] = useState(false);

  function confirm() {
    setSending(true);
    onConfirm().then(dialog.onClose, () => setSending(false));
  }

  return (
    <ConfirmDialog {...dialog} open loading={isSending} onConfirm={confirm} />
  );
}

import type { Invitation } from "@ronda/contract";
import { toast } from "@ronda/notifications";
import { ConfirmDialog, PlainText, RowActions } from "@ronda/ui";
import { useState } from "react";
import { useResend, useWithdraw } from "./endpoints";
import { useTexts } from "./texts";

export function InvitationActions({ invitation }: { invitation: Invitation }) {
  const { _id: id, email, allowed_actions: allowed } = invitation;
  const t = useTexts();
  const [isAsking, setAsking] = useState(false);
  const [sendResend, resending] = useResend();
  const [sendWithdraw, withdrawing] = useWithdraw();

  async function resend() {
    const { error } = await sendResend({ params: { id } });
    if (!error) toast.success(t("resent", { email }));
  }

  async function withdraw() {
    const { error } = await sendWithdraw({ params: { id } });
    setAsking(false);
    if (!error) toast.success(t("withdrawn"));
  }

  const buttons = {
    resend: { onClick: resend, loading: resending.isLoading },
    withdraw: { onClick: () => setAsking(true) },
  };

  return (
    <>
      <RowActions
        subject={email}
        actions={allowed.map((action) => ({
          label: t(action),
          ...buttons[action],
        }))}
      />
      <ConfirmDialog
        destructive
        open={isAsking}
        title={t("withdrawTitle")}
        description={<PlainText>{t("withdrawHint", { email })}</PlainText>}
        confirmLabel={t("withdraw")}
        loading={withdrawing.isLoading}
        onConfirm={withdraw}
        onClose={() => setAsking(false)}
      />
    </>
  );
}

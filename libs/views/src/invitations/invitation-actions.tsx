import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import type { Invitation } from "@ronda/contract";
import { toast } from "@ronda/notifications";
import { ConfirmDialog, PlainText } from "@ronda/ui";
import { useState } from "react";
import { useResend, useWithdraw } from "./endpoints";
import { useTexts } from "./texts";

export function InvitationActions({ invitation }: { invitation: Invitation }) {
  const { _id: id, email, allowed_actions: allowed } = invitation;
  const t = useTexts();
  const [isAsking, setAsking] = useState(false);
  const [sendResend, resending] = useResend();
  const [sendWithdraw, withdrawing] = useWithdraw();
  if (allowed.length === 0) return null;

  async function resend() {
    const { error } = await sendResend({ params: { id } });
    if (!error) toast.success(t("resent", { email }));
  }

  async function withdraw() {
    const { error } = await sendWithdraw({ params: { id } });
    setAsking(false);
    if (!error) toast.success(t("withdrawn"));
  }

  return (
    <Box sx={{ display: "flex", justifyContent: "flex-end", gap: 1, whiteSpace: "nowrap" }}>
      {allowed.includes("resend") && (
        <Button size="small" variant="outlined" aria-label={`${t("resend")}: ${email}`} loading={resending.isLoading} onClick={resend}>
          {t("resend")}
        </Button>
      )}
      {allowed.includes("withdraw") && (
        <Button size="small" variant="outlined" aria-label={`${t("withdraw")}: ${email}`} onClick={() => setAsking(true)}>
          {t("withdraw")}
        </Button>
      )}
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
    </Box>
  );
}

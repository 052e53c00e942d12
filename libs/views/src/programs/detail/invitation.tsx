import Button from "@mui/material/Button";
import { invalidate } from "@ronda/api-client";
import type { Program } from "@ronda/contract";
import { toast } from "@ronda/notifications";
import { Callout, ConfirmDialog } from "@ronda/ui";
import { useState } from "react";
import { useAcceptInvitation, useRejectInvitation } from "../endpoints";
import { useTexts } from "./texts";

interface InvitationProps {
  program: Program;
  /** An assessment's, as the reader sees it. */
  fee?: number;
  onRejected: () => void;
}

export function Invitation({ program, fee, onRejected }: InvitationProps) {
  const id = program._id;
  const isReady = program.unmet_requirements.length === 0;
  const t = useTexts();
  const [confirming, setConfirming] = useState(false);
  const [sendAccept, accepting] = useAcceptInvitation();
  const [sendReject, rejecting] = useRejectInvitation();
  // The buttons stay until the reloaded program takes them away.
  const accepted = accepting.isLoading || accepting.isSuccess;
  const hint = fee === undefined ? "invitedHint" : "offerHint";

  async function accept() {
    const { error } = await sendAccept({ params: { id }, query: { fee } });
    if (!error) toast.success(t("accepted"));
  }

  async function reject() {
    const { error } = await sendReject({ params: { id } });
    setConfirming(false);
    if (error) return invalidate(["Program"]);
    toast.success(t("rejected"));
    onRejected();
  }

  return (
    <Callout
      title={t("invited")}
      hint={t(isReady ? hint : "requirementsFirst")}
    >
      <Button
        variant="outlined"
        disabled={accepted}
        onClick={() => setConfirming(true)}
      >
        {t("reject")}
      </Button>
      <Button
        variant="contained"
        disabled={!isReady}
        loading={accepted}
        onClick={accept}
      >
        {t("accept")}
      </Button>
      <ConfirmDialog
        destructive
        open={confirming}
        title={t("rejectTitle")}
        description={t("rejectHint")}
        confirmLabel={t("reject")}
        loading={rejecting.isLoading}
        onConfirm={reject}
        onClose={() => setConfirming(false)}
      />
    </Callout>
  );
}

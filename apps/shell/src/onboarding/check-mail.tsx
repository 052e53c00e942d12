import Unread from "@mui/icons-material/MarkEmailUnreadOutlined";
import Button from "@mui/material/Button";
import Typography from "@mui/material/Typography";
import { defineMutation } from "@ronda/api-client";
import { recheckUser, signOut, useUser } from "@ronda/auth";
import { resendVerification } from "@ronda/contract";
import { audienceOf } from "@ronda/domain";
import { toast } from "@ronda/notifications";
import { useEffect } from "react";
import { useNavigate } from "react-router-dom";
import { toastFailure } from "../errors/toast-failure";
import { MailboxLink } from "../sign-in/mailbox-link";
import { Prompt } from "../sign-in/prompt";
import { useTexts } from "./texts";

const RECHECK_MS = 4000;

const useResend = defineMutation(resendVerification);

/** Waits for the mailed link to be used, which may be on another device. */
export function CheckMail() {
  const t = useTexts();
  const { email, role } = useUser();
  const navigate = useNavigate();
  const [resend, { isLoading }] = useResend();

  useEffect(() => {
    const timer = setInterval(() => {
      if (!document.hidden) recheckUser();
    }, RECHECK_MS);
    return () => clearInterval(timer);
  }, []);

  async function sendAgain() {
    const { error } = await resend();
    if (!error) toast.success(t("resent"));
  }

  const startAgain = () =>
    signOut().then(
      () => navigate(`/register/${audienceOf(role)}`),
      toastFailure,
    );

  return (
    <Prompt
      icon={<Unread />}
      title={t("checkMail")}
      text={t("checkMailText", { email })}
    >
      <Typography variant="body2" color="textSecondary">
        {t("spam")}
      </Typography>
      <Button
        variant="outlined"
        size="large"
        loading={isLoading}
        onClick={sendAgain}
      >
        {t("resend")}
      </Button>
      <Button onClick={startAgain}>{t("wrongAddress")}</Button>
      <MailboxLink address={email} />
    </Prompt>
  );
}

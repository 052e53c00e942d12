import Alert from "@mui/material/Alert";
import AlertTitle from "@mui/material/AlertTitle";
import type { listMail, ResponseOf } from "@ronda/contract";
import type { ReactNode } from "react";
import { useTexts } from "./texts";

interface MailAlertProps {
  outbox: ResponseOf<typeof listMail>;
  /** Ends the message. */
  children?: ReactNode;
}

/** Says what keeps mail from arriving. Nothing, while all is well. */
export function MailAlert({ outbox, children }: MailAlertProps) {
  const t = useTexts();
  const { delivery, waiting } = outbox;
  const failed = outbox.failed + outbox.retrying;

  if (delivery === "none") {
    return (
      <Alert severity="warning">
        <AlertTitle>{t("noDelivery")}</AlertTitle>
        {t("noDeliveryHint")} {waiting > 0 && t("waiting", { count: waiting })}{" "}
        {children}
      </Alert>
    );
  }
  return (
    failed > 0 && (
      <Alert severity="error">
        <AlertTitle>{t("failed", { count: failed })}</AlertTitle>
        {t("failedHint")} {children}
      </Alert>
    )
  );
}

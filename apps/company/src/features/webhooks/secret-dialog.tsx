import DialogContentText from "@mui/material/DialogContentText";
import type { WebhookWithSecret } from "@ronda/contract";
import { ShownOnceDialog } from "../../shown-once-dialog";
import { useTexts } from "./texts";

export function SecretDialog(props: {
  issued: WebhookWithSecret;
  onClose: () => void;
}) {
  const { webhook, secret } = props.issued;
  const t = useTexts();

  return (
    <ShownOnceDialog
      maxWidth="sm"
      title={t("secretOf", { name: webhook.name })}
      warning={t("shownOnce")}
      secret={secret}
      copyLabel={t("copySecret")}
      onClose={props.onClose}
    >
      <DialogContentText>{t("secretHint")}</DialogContentText>
    </ShownOnceDialog>
  );
}

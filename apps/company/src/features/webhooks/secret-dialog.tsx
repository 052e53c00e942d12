import Alert from "@mui/material/Alert";
import Button from "@mui/material/Button";
import Dialog from "@mui/material/Dialog";
import DialogActions from "@mui/material/DialogActions";
import DialogContent from "@mui/material/DialogContent";
import DialogContentText from "@mui/material/DialogContentText";
import DialogTitle from "@mui/material/DialogTitle";
import type { WebhookWithSecret } from "@ronda/contract";
import { CopyButton, PlainText, Snippet } from "@ronda/ui";
import { useTexts } from "./texts";

export function SecretDialog(props: {
  issued: WebhookWithSecret;
  onClose: () => void;
}) {
  const { webhook, secret } = props.issued;
  const t = useTexts();

  return (
    <Dialog
      open
      fullWidth
      maxWidth="sm"
      onClose={(_, reason) => reason !== "backdropClick" && props.onClose()}
    >
      <DialogTitle>
        <PlainText>{t("secretOf", { name: webhook.name })}</PlainText>
      </DialogTitle>
      <DialogContent
        sx={{ display: "grid", gridTemplateColumns: "100%", gap: 2 }}
      >
        <Alert severity="warning">{t("shownOnce")}</Alert>
        <Snippet text={secret}>
          <CopyButton size="small" text={secret} label={t("copySecret")} />
        </Snippet>
        <DialogContentText>{t("secretHint")}</DialogContentText>
      </DialogContent>
      <DialogActions>
        <Button variant="contained" onClick={props.onClose}>
          {t("done")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

import Alert from "@mui/material/Alert";
import Button from "@mui/material/Button";
import Dialog from "@mui/material/Dialog";
import DialogActions from "@mui/material/DialogActions";
import DialogContent from "@mui/material/DialogContent";
import DialogTitle from "@mui/material/DialogTitle";
import type { KeyedSource } from "@ronda/contract";
import { CopyButton, PlainText, Snippet } from "@ronda/ui";
import { SetUpGuide } from "./set-up-guide";
import { useTexts } from "./texts";

export function KeyDialog(props: { issued: KeyedSource; onClose: () => void }) {
  const { source, key } = props.issued;
  const t = useTexts();

  return (
    <Dialog
      open
      fullWidth
      maxWidth="md"
      onClose={(_, reason) => reason !== "backdropClick" && props.onClose()}
    >
      <DialogTitle>
        <PlainText>{t("keyOf", { name: source.name })}</PlainText>
      </DialogTitle>
      <DialogContent
        sx={{ display: "grid", gridTemplateColumns: "100%", gap: 2 }}
      >
        <Alert severity="warning">{t("shownOnce")}</Alert>
        <Snippet text={key}>
          <CopyButton size="small" text={key} label={t("copyKey")} />
        </Snippet>
        <SetUpGuide sourceKey={key} />
      </DialogContent>
      <DialogActions>
        <Button variant="contained" onClick={props.onClose}>
          {t("done")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

import Alert from "@mui/material/Alert";
import Button from "@mui/material/Button";
import Dialog from "@mui/material/Dialog";
import DialogActions from "@mui/material/DialogActions";
import DialogContent from "@mui/material/DialogContent";
import DialogTitle from "@mui/material/DialogTitle";
import { CopyButton, defineTexts, PlainText, Snippet } from "@ronda/ui";
import type { ReactNode } from "react";

const useTexts = defineTexts("shown-once", {
  done: { en: "Done", id: "Selesai" },
});

interface ShownOnceDialogProps {
  title: string;
  warning: string;
  secret: string;
  copyLabel: string;
  maxWidth: "sm" | "md";
  onClose: () => void;
  /** How to use it. */
  children: ReactNode;
}

/** A new secret, which a stray click beside the dialog must not lose. */
export function ShownOnceDialog(props: ShownOnceDialogProps) {
  const { secret, onClose } = props;
  const t = useTexts();

  return (
    <Dialog
      open
      fullWidth
      maxWidth={props.maxWidth}
      onClose={(_, reason) => reason !== "backdropClick" && onClose()}
    >
      <DialogTitle>
        <PlainText>{props.title}</PlainText>
      </DialogTitle>
      <DialogContent
        sx={{ display: "grid", gridTemplateColumns: "100%", gap: 2 }}
      >
        <Alert severity="warning">{props.warning}</Alert>
        <Snippet text={secret}>
          <CopyButton size="small" text={secret} label={props.copyLabel} />
        </Snippet>
        {props.children}
      </DialogContent>
      <DialogActions>
        <Button variant="contained" onClick={onClose}>
          {t("done")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

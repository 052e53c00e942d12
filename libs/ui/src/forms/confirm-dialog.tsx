import Button from "@mui/material/Button";
import Dialog from "@mui/material/Dialog";
import DialogActions from "@mui/material/DialogActions";
import DialogContent from "@mui/material/DialogContent";
import DialogContentText from "@mui/material/DialogContentText";
import DialogTitle from "@mui/material/DialogTitle";
import type { ReactNode, SubmitEvent } from "react";
import { PlainText } from "../display";
import { useTexts } from "./texts";

interface ConfirmDialogProps {
  open: boolean;
  title: string;
  description?: ReactNode;
  confirmLabel: string;
  destructive?: boolean;
  /** Its content says why it cannot be confirmed. */
  blocked?: boolean;
  /** While set, the dialog can be neither confirmed again nor closed. */
  loading?: boolean;
  /** While set, a stray click beside the dialog does not close it. */
  holdsInput?: boolean;
  maxWidth?: "xs" | "sm" | "md";
  onConfirm: () => unknown;
  onClose: () => void;
  /** Fields to fill in before confirming. */
  children?: ReactNode;
}

export function ConfirmDialog(props: ConfirmDialogProps) {
  const { open, title, description, loading = false, maxWidth = "xs" } = props;
  const t = useTexts();

  function confirm(event: SubmitEvent) {
    event.preventDefault();
    // React bubbles events out of portals, into any form around the dialog.
    event.stopPropagation();
    if (open && !loading) props.onConfirm();
  }

  return (
    <Dialog
      open={open}
      onClose={(_, reason) => {
        const isStray = reason === "backdropClick" && props.holdsInput;
        if (!loading && !isStray) props.onClose();
      }}
      maxWidth={maxWidth}
      fullWidth
    >
      <form noValidate onSubmit={confirm} style={{ display: "contents" }}>
        <DialogTitle>
          <PlainText>{title}</PlainText>
        </DialogTitle>
        <DialogContent
          sx={{ display: "flex", flexDirection: "column", gap: 2 }}
        >
          {description && (
            <DialogContentText component="div">{description}</DialogContentText>
          )}
          {props.children}
        </DialogContent>
        <DialogActions>
          <Button variant="outlined" disabled={loading} onClick={props.onClose}>
            {t("cancel")}
          </Button>
          <Button
            type="submit"
            variant="contained"
            color={props.destructive ? "error" : "primary"}
            loading={loading}
            disabled={props.blocked}
          >
            {props.confirmLabel}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}

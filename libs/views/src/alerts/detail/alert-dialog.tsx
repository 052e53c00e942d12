import Button from "@mui/material/Button";
import Dialog from "@mui/material/Dialog";
import DialogActions from "@mui/material/DialogActions";
import DialogContent from "@mui/material/DialogContent";
import DialogTitle from "@mui/material/DialogTitle";
import type { Alert } from "@ronda/contract";
import { PlainText, QueryState, useIsPhone } from "@ronda/ui";
import { useAlert } from "../endpoints";
import { useTexts } from "../texts";
import { AlertBody } from "./alert-body";

export function AlertDialog({
  alert,
  onClose,
}: {
  alert: Alert;
  onClose: () => void;
}) {
  const t = useTexts();
  const query = useAlert({ params: { id: alert._id } });

  return (
    <Dialog
      open
      fullWidth
      maxWidth="lg"
      fullScreen={useIsPhone()}
      onClose={onClose}
    >
      <DialogTitle>
        <PlainText>{alert.title}</PlainText>
      </DialogTitle>
      <DialogContent>
        <QueryState query={query}>
          {(data) => <AlertBody alert={data.alert} />}
        </QueryState>
      </DialogContent>
      <DialogActions>
        <Button variant="outlined" onClick={onClose}>
          {t("close")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

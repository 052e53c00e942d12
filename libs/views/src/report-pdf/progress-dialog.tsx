import Button from "@mui/material/Button";
import Dialog from "@mui/material/Dialog";
import DialogActions from "@mui/material/DialogActions";
import DialogContent from "@mui/material/DialogContent";
import DialogContentText from "@mui/material/DialogContentText";
import DialogTitle from "@mui/material/DialogTitle";
import LinearProgress from "@mui/material/LinearProgress";
import { useTexts } from "./texts";
import type { Progress } from "./use-report-export";

interface ProgressDialogProps {
  title: string;
  progress: Progress;
  onCancel: () => void;
}

export function ProgressDialog({
  title,
  progress,
  onCancel,
}: ProgressDialogProps) {
  const t = useTexts();
  const { stage, percent } = progress;

  return (
    <Dialog
      open
      onClose={(_, reason) => reason === "escapeKeyDown" && onCancel()}
      maxWidth="xs"
      fullWidth
      transitionDuration={0}
    >
      <DialogTitle>{title}</DialogTitle>
      <DialogContent>
        <DialogContentText role="status" sx={{ mb: 1.5 }}>
          {t(stage)}
        </DialogContentText>
        <LinearProgress
          key={stage}
          aria-label={t(stage)}
          variant={percent === undefined ? "indeterminate" : "determinate"}
          value={percent}
        />
      </DialogContent>
      <DialogActions>
        <Button variant="outlined" onClick={onCancel}>
          {t("cancel")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

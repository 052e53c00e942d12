import Alert from "@mui/material/Alert";
import AlertTitle from "@mui/material/AlertTitle";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Dialog from "@mui/material/Dialog";
import DialogActions from "@mui/material/DialogActions";
import DialogContent from "@mui/material/DialogContent";
import DialogContentText from "@mui/material/DialogContentText";
import DialogTitle from "@mui/material/DialogTitle";
import LinearProgress from "@mui/material/LinearProgress";
import { isApiError } from "@ronda/api-client";
import { MAX_TEMPLATE_BYTES, type ReportTemplate } from "@ronda/contract";
import { toast } from "@ronda/notifications";
import { DropZone, PlainText } from "@ronda/ui";
import { useId, useState } from "react";
import { useReplace, useUpload } from "./endpoints";
import { useTexts } from "./texts";

const size = MAX_TEMPLATE_BYTES / 2 ** 20;

interface UploadDialogProps {
  /** The one whose file is replaced. */
  template?: ReportTemplate;
  onClose: () => void;
}

export function UploadDialog({ template, onClose }: UploadDialogProps) {
  const t = useTexts();
  const hintId = useId();
  const [upload, uploading] = useUpload();
  const [replace, replacing] = useReplace();
  const [refused, setRefused] = useState<{
    name: string;
    problems: string[];
  }>();
  const isBusy = uploading.isLoading || replacing.isLoading;

  async function send([file]: File[]) {
    if (!file || isBusy) return;
    const refuse = (problems: string[]) =>
      setRefused({ name: file.name, problems });
    if (file.size > MAX_TEMPLATE_BYTES)
      return refuse([t("tooLarge", { size })]);

    setRefused(undefined);
    const body = { file };
    const { error } = await (template
      ? replace({ params: { id: template._id }, body })
      : upload({ body }));
    if (isApiError(error))
      return refuse((error.errors ?? [error]).map(({ message }) => message));
    toast.success(t("saved"));
    onClose();
  }

  return (
    <Dialog open fullWidth maxWidth="sm" onClose={() => isBusy || onClose()}>
      <DialogTitle>
        <PlainText>
          {template
            ? t("replaceTitle", { title: template.title })
            : t("upload")}
        </PlainText>
      </DialogTitle>
      <DialogContent sx={{ display: "flex", flexDirection: "column", gap: 2 }}>
        <DialogContentText id={hintId}>
          {t("uploadHint", { size })}
        </DialogContentText>
        <DropZone
          accept=".docx"
          multiple={false}
          invalid={!!refused}
          describedBy={hintId}
          onFiles={send}
        />
        {isBusy && <LinearProgress aria-label={t("checking")} />}
        {refused && (
          <Alert severity="error">
            <AlertTitle>
              <PlainText>{t("refused", { name: refused.name })}</PlainText>
            </AlertTitle>
            <Box component="ul" sx={{ m: 0, pl: 2 }}>
              {refused.problems.map((problem) => (
                <li key={problem}>
                  <PlainText>{problem}</PlainText>
                </li>
              ))}
            </Box>
          </Alert>
        )}
      </DialogContent>
      <DialogActions>
        <Button variant="outlined" disabled={isBusy} onClick={onClose}>
          {t("close")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

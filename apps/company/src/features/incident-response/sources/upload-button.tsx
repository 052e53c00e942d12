import Upload from "@mui/icons-material/FileUploadOutlined";
import Button from "@mui/material/Button";
import Dialog from "@mui/material/Dialog";
import DialogTitle from "@mui/material/DialogTitle";
import type { AlertSource, IntakeResult } from "@ronda/contract";
import { useState } from "react";
import { useSources } from "./endpoints";
import { UploadForm } from "./upload-form";
import { UploadResult } from "./upload-result";
import { useUploadTexts } from "./upload-texts";

/** Shows once there is a source that the reader may upload into. */
export function UploadButton() {
  const t = useUploadTexts();
  const [isOpen, setOpen] = useState(false);
  const sources = useSources().data?.source.filter(({ allowed_actions }) =>
    allowed_actions.includes("upload"),
  );
  if (!sources?.length) return null;

  return (
    <>
      <Button
        variant="outlined"
        startIcon={<Upload />}
        onClick={() => setOpen(true)}
      >
        {t("uploadAlerts")}
      </Button>
      {isOpen && (
        <UploadDialog sources={sources} onClose={() => setOpen(false)} />
      )}
    </>
  );
}

function UploadDialog({
  sources,
  onClose,
}: {
  sources: AlertSource[];
  onClose: () => void;
}) {
  const t = useUploadTexts();
  const [result, setResult] = useState<IntakeResult>();

  return (
    <Dialog
      open
      fullWidth
      maxWidth="sm"
      onClose={(_, reason) => reason !== "backdropClick" && onClose()}
    >
      <DialogTitle>{t("uploadAlerts")}</DialogTitle>
      {result ? (
        <UploadResult
          result={result}
          onAgain={() => setResult(undefined)}
          onClose={onClose}
        />
      ) : (
        <UploadForm sources={sources} onRead={setResult} onClose={onClose} />
      )}
    </Dialog>
  );
}

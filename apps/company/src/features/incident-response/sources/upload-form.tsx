import Button from "@mui/material/Button";
import DialogActions from "@mui/material/DialogActions";
import DialogContent from "@mui/material/DialogContent";
import MenuItem from "@mui/material/MenuItem";
import TextField from "@mui/material/TextField";
import type { AlertSource, IntakeResult } from "@ronda/contract";
import { ALERT_LIMITS } from "@ronda/domain";
import {
  formatFileSize,
  OneFileField,
  PlainText,
  useFormatNumber,
  useLanguage,
  useTransfers,
} from "@ronda/ui";
import { useState, type SubmitEvent } from "react";
import { uploadInto } from "./endpoints";
import { useUploadTexts } from "./upload-texts";

interface UploadFormProps {
  sources: AlertSource[];
  onRead: (result: IntakeResult) => void;
  onClose: () => void;
}

export function UploadForm({ sources, onRead, onClose }: UploadFormProps) {
  const t = useUploadTexts();
  const size = formatFileSize(ALERT_LIMITS.file.bytes, useLanguage());
  const records = useFormatNumber()(ALERT_LIMITS.file.records);
  const [sourceId, setSourceId] = useState(
    sources.length === 1 ? (sources[0]?._id ?? "") : "",
  );
  const [file, setFile] = useState<File>();
  const { transfers, send, forget } = useTransfers(
    uploadInto(sourceId),
    onRead,
  );
  const [transfer] = transfers;
  const isReady = file && sourceId && !transfer;

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (isReady) send(file);
  }

  return (
    <form noValidate onSubmit={submit} style={{ display: "contents" }}>
      <DialogContent sx={{ display: "flex", flexDirection: "column", gap: 2 }}>
        <TextField
          select
          fullWidth
          label={t("source")}
          helperText={t("sourceHint")}
          disabled={!!transfer}
          value={sourceId}
          onChange={(event) => setSourceId(event.target.value)}
        >
          {sources.map(({ _id, name }) => (
            <MenuItem key={_id} value={_id}>
              <PlainText lines={1}>{name}</PlainText>
            </MenuItem>
          ))}
        </TextField>
        <OneFileField
          label={t("file")}
          helperText={t("formats", { size, records })}
          maxBytes={ALERT_LIMITS.file.bytes}
          file={file}
          onFile={setFile}
          transfer={transfer}
          forget={forget}
        />
      </DialogContent>
      <DialogActions>
        <Button variant="outlined" onClick={onClose}>
          {t("cancel")}
        </Button>
        <Button type="submit" variant="contained" disabled={!isReady}>
          {t("upload")}
        </Button>
      </DialogActions>
    </form>
  );
}

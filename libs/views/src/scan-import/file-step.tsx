import Button from "@mui/material/Button";
import DialogActions from "@mui/material/DialogActions";
import DialogContent from "@mui/material/DialogContent";
import TextField from "@mui/material/TextField";
import { SCAN_FORMAT_LABELS, SCAN_LIMITS } from "@ronda/domain";
import {
  formatFileSize,
  OneFileField,
  useLanguage,
  useTransfers,
} from "@ronda/ui";
import type { SubmitEvent } from "react";
import { CiHint } from "./ci-hint";
import { dryRunIn } from "./endpoints";
import { useTexts } from "./texts";

interface FileStepProps {
  project: string;
  file: File | undefined;
  target: string;
  onFile: (file: File | undefined) => void;
  onTarget: (target: string) => void;
  /** Gets the id of the dry run. */
  onSent: (scan: string) => void;
  onClose: () => void;
}

export function FileStep(props: FileStepProps) {
  const { project, file, target, onFile } = props;
  const t = useTexts();
  const size = formatFileSize(SCAN_LIMITS.fileBytes, useLanguage());
  const formats = Object.values(SCAN_FORMAT_LABELS).join(", ");
  const { transfers, send, forget } = useTransfers(
    dryRunIn(project, target),
    props.onSent,
  );
  const [transfer] = transfers;

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (file && !transfer) send(file);
  }

  return (
    <form noValidate onSubmit={submit} style={{ display: "contents" }}>
      <DialogContent sx={{ display: "flex", flexDirection: "column", gap: 2 }}>
        <OneFileField
          label={t("file")}
          helperText={t("formats", { formats, size })}
          maxBytes={SCAN_LIMITS.fileBytes}
          file={file}
          onFile={onFile}
          transfer={transfer}
          forget={forget}
        />
        <TextField
          fullWidth
          label={t("target")}
          helperText={t("targetHint")}
          autoComplete="off"
          disabled={!!transfer}
          value={target}
          onChange={(event) => props.onTarget(event.target.value)}
          slotProps={{ htmlInput: { maxLength: SCAN_LIMITS.target } }}
        />
        <CiHint project={project} />
      </DialogContent>
      <DialogActions>
        <Button variant="outlined" onClick={props.onClose}>
          {t("cancel")}
        </Button>
        <Button
          type="submit"
          variant="contained"
          disabled={!file || !!transfer}
        >
          {t("preview")}
        </Button>
      </DialogActions>
    </form>
  );
}

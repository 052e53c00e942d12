import TextField from "@mui/material/TextField";
import { invalidate } from "@ronda/api-client";
import { EvidenceFields } from "@ronda/contract";
import { CASEWORK_LIMITS } from "@ronda/domain";
import { toast } from "@ronda/notifications";
import {
  ConfirmDialog,
  formatFileSize,
  OneFileField,
  useLanguage,
  useTransfers,
} from "@ronda/ui";
import { useState } from "react";
import { useEvidenceLimit } from "../../evidence/endpoints";
import { uploadTo } from "../endpoints";
import { useTexts } from "./texts";

export function UploadDialog(props: { incident: string; onClose: () => void }) {
  const { incident, onClose } = props;
  const t = useTexts();
  const limit = useEvidenceLimit();
  const size = formatFileSize(limit, useLanguage());
  const [file, setFile] = useState<File>();
  const [note, setNote] = useState("");
  const { transfers, send, forget } = useTransfers(
    uploadTo(incident, note),
    () => {
      invalidate(["Incident"]);
      toast.success(t("added"));
      onClose();
    },
  );
  const [transfer] = transfers;
  const isNoteLong = !EvidenceFields.safeParse({ note }).success;

  return (
    <ConfirmDialog
      open
      maxWidth="sm"
      title={t("addEvidence")}
      confirmLabel={t("upload")}
      blocked={!file || !!transfer || isNoteLong}
      holdsInput={!!file || !!note}
      onConfirm={() => file && send(file)}
      onClose={onClose}
    >
      <OneFileField
        label={t("file")}
        helperText={
          Number.isFinite(limit) ? t("fileHint", { size }) : undefined
        }
        maxBytes={limit}
        file={file}
        onFile={setFile}
        transfer={transfer}
        forget={forget}
      />
      <TextField
        fullWidth
        label={t("note")}
        error={isNoteLong}
        helperText={
          isNoteLong
            ? t("noteTooLong", { most: CASEWORK_LIMITS.evidenceNote })
            : t("noteHint")
        }
        autoComplete="off"
        disabled={!!transfer}
        value={note}
        onChange={(event) => setNote(event.target.value)}
      />
    </ConfirmDialog>
  );
}

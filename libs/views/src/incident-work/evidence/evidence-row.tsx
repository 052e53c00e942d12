import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import { fetchFile } from "@ronda/api-client";
import {
  downloadIncidentEvidence,
  type IncidentEvidence,
} from "@ronda/contract";
import { visibleText } from "@ronda/domain";
import {
  CopyButton,
  DateTime,
  formatFileSize,
  PlainText,
  RowActions,
  useLanguage,
} from "@ronda/ui";
import { useState } from "react";
import { useErrand } from "../../refusals";
import { saveFile } from "../../settings/save-file";
import { useRemoveEvidence } from "../endpoints";
import { FinePrint } from "../fine-print";
import { Note } from "../note";
import { ReasonDialog } from "../reason-dialog";
import { Sha256 } from "../sha256";
import { useTexts } from "./texts";

const ROW = {
  display: "flex",
  flexWrap: "wrap",
  alignItems: "start",
  gap: 1.5,
  p: 2,
};

export function EvidenceRow({ file }: { file: IncidentEvidence }) {
  const t = useTexts();
  const language = useLanguage();
  const [isDownloading, run] = useErrand();
  const [remove] = useRemoveEvidence();
  const [isRemoving, setRemoving] = useState(false);
  const params = { id: file._id };

  async function download() {
    const bytes = await fetchFile(downloadIncidentEvidence, { params });
    saveFile(visibleText(file.name), "application/octet-stream", bytes);
  }

  const actions = {
    download: { onClick: () => run(download), loading: isDownloading },
    remove: { onClick: () => setRemoving(true) },
  };

  return (
    <Box component="li" sx={ROW}>
      <Box sx={{ flex: "1 1 320px", minWidth: 0 }}>
        <Typography variant="subtitle1" component="div">
          <PlainText>{file.name}</PlainText>
        </Typography>
        <Note text={file.note} />
        <Sha256 value={file.sha256} />
        <FinePrint>
          <span>{formatFileSize(file.size, language)}</span>
          <span>
            <PlainText>
              {t("addedBy", { name: file.added_by.full_name })}
            </PlainText>
            , <DateTime value={file.added_at} />
          </span>
        </FinePrint>
      </Box>
      <Box sx={{ display: "flex", flexWrap: "wrap", gap: 1 }}>
        <CopyButton size="small" text={file.sha256} label={t("copyHash")} />
        <RowActions
          subject={file.name}
          actions={file.allowed_actions.map((action) => ({
            label: t(action),
            ...actions[action],
          }))}
        />
      </Box>
      {isRemoving && (
        <ReasonDialog
          title={t("removeTitle", { name: file.name })}
          description={t("removeEffect")}
          confirmLabel={t("remove")}
          onConfirm={(body) => remove({ params, body })}
          onClose={() => setRemoving(false)}
        />
      )}
    </Box>
  );
}

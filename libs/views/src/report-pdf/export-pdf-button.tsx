import Pdf from "@mui/icons-material/PictureAsPdfOutlined";
import Button from "@mui/material/Button";
import type { Finding, Program } from "@ronda/contract";
import { useState } from "react";
import { ExportDialog, type Subject } from "./export-dialog";
import { useTexts } from "./texts";

export function ExportPdfButton({ program }: { program: Program }) {
  const t = useTexts();
  return <ExportButton title={t("exportReport")} programId={program._id} />;
}

export function ExportFindingButton({ finding }: { finding: Finding }) {
  const t = useTexts();
  return (
    <ExportButton
      title={t("exportFinding")}
      programId={finding.program._id}
      finding={finding}
    />
  );
}

function ExportButton(subject: Subject) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        variant="outlined"
        startIcon={<Pdf />}
        onClick={() => setOpen(true)}
      >
        {subject.title}
      </Button>
      {isOpen && <ExportDialog {...subject} onClose={() => setOpen(false)} />}
    </>
  );
}

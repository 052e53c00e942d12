import Pdf from "@mui/icons-material/PictureAsPdfOutlined";
import Button from "@mui/material/Button";
import { makePdf, type Paper, type Reader } from "@ronda/documents";
import { toast } from "@ronda/notifications";
import { useLanguage } from "@ronda/ui";
import { useTransition } from "react";
import { saveFile } from "../settings/save-file";
import { useTexts } from "./texts";

interface PdfButtonProps {
  label: string;
  layOut: (reader: Reader) => Paper | Promise<Paper>;
}

/** Saves a document as a PDF, in the reader's language. */
export function PdfButton({ label, layOut }: PdfButtonProps) {
  const t = useTexts();
  const language = useLanguage();
  const [isMaking, startMaking] = useTransition();

  async function save() {
    try {
      const paper = await layOut({ language, now: new Date() });
      saveFile(paper.fileName, "application/pdf", await makePdf(paper));
    } catch {
      toast.error(t("failed"));
    }
  }

  return (
    <Button
      variant="outlined"
      startIcon={<Pdf />}
      loading={isMaking}
      onClick={() => startMaking(save)}
    >
      {label}
    </Button>
  );
}

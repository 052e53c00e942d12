import Article from "@mui/icons-material/ArticleOutlined";
import Button from "@mui/material/Button";
import type { Program } from "@ronda/contract";
import { useState } from "react";
import { ExportWordDialog } from "./export-word-dialog";
import { useTexts } from "./texts";

export function ExportWordButton({ program }: { program: Program }) {
  const t = useTexts();
  const [isOpen, setOpen] = useState(false);

  return (
    <>
      <Button
        variant="outlined"
        startIcon={<Article />}
        onClick={() => setOpen(true)}
      >
        {t("open")}
      </Button>
      {isOpen && (
        <ExportWordDialog program={program} onClose={() => setOpen(false)} />
      )}
    </>
  );
}

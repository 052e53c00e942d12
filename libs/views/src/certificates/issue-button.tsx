import Seal from "@mui/icons-material/WorkspacePremiumOutlined";
import Button from "@mui/material/Button";
import { useState } from "react";
import { IssueDialog } from "./issue-dialog";
import type { Engagement } from "./issue-values";
import { useTexts } from "./texts";

/** With no engagement, it is the page's main action, and its dialog asks for one. */
export function IssueButton({ engagement }: { engagement?: Engagement }) {
  const t = useTexts();
  const [isOpen, setOpen] = useState(false);

  return (
    <>
      <Button
        variant={engagement ? "outlined" : "contained"}
        startIcon={<Seal />}
        onClick={() => setOpen(true)}
      >
        {t("issue")}
      </Button>
      {isOpen && (
        <IssueDialog engagement={engagement} onClose={() => setOpen(false)} />
      )}
    </>
  );
}

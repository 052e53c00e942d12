import Alert from "@mui/material/Alert";
import Button from "@mui/material/Button";
import type { Program } from "@ronda/contract";
import { ConfirmDialog } from "@ronda/ui";
import { useState } from "react";
import { Differences, editableOf } from "./differences";
import { useTexts } from "./texts";

interface ConflictProps {
  base: Program;
  latest: Program;
  onMerge: () => void;
}

/** Someone else has saved the program since this form read it. */
export function Conflict({ base, latest, onMerge }: ConflictProps) {
  const t = useTexts();
  const [isOpen, setOpen] = useState(false);

  return (
    <>
      <Alert severity="warning" sx={{ mb: 1.5 }}>
        {t("conflict")}
        <Button
          size="small"
          variant="outlined"
          onClick={() => setOpen(true)}
          sx={{ display: "flex", mt: 1 }}
        >
          {t("seeTheirs")}
        </Button>
      </Alert>
      {isOpen && (
        <ConfirmDialog
          open
          maxWidth="md"
          title={t("theirChanges")}
          description={t("mergeHint")}
          confirmLabel={t("merge")}
          onConfirm={onMerge}
          onClose={() => setOpen(false)}
        >
          <div tabIndex={0} role="group" aria-label={t("theirChanges")}>
            <Differences
              type={latest.type}
              before={editableOf(base)}
              after={editableOf(latest)}
            />
          </div>
        </ConfirmDialog>
      )}
    </>
  );
}

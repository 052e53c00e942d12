import Button from "@mui/material/Button";
import Dialog from "@mui/material/Dialog";
import DialogActions from "@mui/material/DialogActions";
import DialogContent from "@mui/material/DialogContent";
import DialogTitle from "@mui/material/DialogTitle";
import { skipToken } from "@ronda/api-client";
import type { LibraryWriteUp } from "@ronda/contract";
import type { Language } from "@ronda/domain";
import { QueryState, RowsSkeleton, useIsPhone, useLanguage } from "@ronda/ui";
import { useState } from "react";
import { useWriteUp } from "./endpoints";
import { useTexts } from "./texts";
import { useWriteUpSearch, WriteUpChoices } from "./write-up-choices";
import { WriteUpPreview } from "./write-up-preview";

interface WriteUpPickerProps {
  onPick: (writeUp: LibraryWriteUp, language: Language) => void;
  onClose: () => void;
}

/** Searches the library, then previews one write-up. It is open while it is mounted. */
export function WriteUpPicker({ onPick, onClose }: WriteUpPickerProps) {
  const t = useTexts();
  const search = useWriteUpSearch();
  const [language, setLanguage] = useState(useLanguage());
  const [id, setId] = useState<string>();
  const query = useWriteUp(id ? { params: { id } } : skipToken);
  const chosen = query.currentData?.writeup;

  return (
    <Dialog
      open
      fullWidth
      maxWidth="md"
      fullScreen={useIsPhone()}
      onClose={onClose}
      slotProps={{ paper: { sx: { height: "100%" } } }}
    >
      <DialogTitle>{t("library")}</DialogTitle>
      {id ? (
        <DialogContent key={id} tabIndex={0}>
          <QueryState query={query} skeleton={<RowsSkeleton />}>
            {({ writeup }) => (
              <WriteUpPreview
                writeUp={writeup}
                language={language}
                onLanguage={setLanguage}
              />
            )}
          </QueryState>
        </DialogContent>
      ) : (
        <DialogContent sx={{ "& > * + *": { mt: 2 } }}>
          <WriteUpChoices {...search} onChoose={setId} />
        </DialogContent>
      )}
      <DialogActions>
        <Button
          variant="outlined"
          onClick={id ? () => setId(undefined) : onClose}
        >
          {t(id ? "back" : "cancel")}
        </Button>
        {chosen && (
          <Button
            autoFocus
            variant="contained"
            onClick={() => onPick(chosen, language)}
          >
            {t("use")}
          </Button>
        )}
      </DialogActions>
    </Dialog>
  );
}

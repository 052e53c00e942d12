import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Chip from "@mui/material/Chip";
import Dialog from "@mui/material/Dialog";
import DialogActions from "@mui/material/DialogActions";
import DialogContent from "@mui/material/DialogContent";
import DialogTitle from "@mui/material/DialogTitle";
import Typography from "@mui/material/Typography";
import type { Candidate } from "@ronda/contract";
import { useIsPhone } from "@ronda/ui";
import { useState, type ReactNode } from "react";
import { CandidateList } from "./candidate-list";
import { useTexts } from "./texts";

interface CandidateDialogProps {
  programId: string;
  title: string;
  /** How many can be chosen. */
  most: number;
  /** Why no more can, if not because of the limit on one batch. */
  fullHint?: string;
  confirmLabel: (count: number) => string;
  isLoading: boolean;
  onConfirm: (chosen: Candidate[]) => unknown;
  onClose: () => void;
  /** Fields that apply to all who are chosen. */
  children?: ReactNode;
}

/** Open while it is mounted. The choice outlives a change of search or page. */
export function CandidateDialog(props: CandidateDialogProps) {
  const { programId, title, most, isLoading, onClose, children } = props;
  const t = useTexts();
  const [chosen, setChosen] = useState<Candidate[]>([]);
  const ids = chosen.map(({ _id }) => _id);
  const count = chosen.length;
  const isFull = count >= most;

  function toggle(candidate: Candidate) {
    const others = chosen.filter(({ _id }) => _id !== candidate._id);
    setChosen(others.length < count ? others : [...chosen, candidate]);
  }

  return (
    <Dialog
      open
      fullWidth
      maxWidth="md"
      fullScreen={useIsPhone()}
      onClose={(_, reason) => {
        const isStray = reason === "backdropClick" && count > 0;
        if (!isLoading && !isStray) onClose();
      }}
      // A height of its own, or it would jump with each search.
      slotProps={{ paper: { sx: { height: { md: 760 } } } }}
    >
      <DialogTitle>{title}</DialogTitle>
      <DialogContent>
        <CandidateList
          programId={programId}
          chosen={ids}
          isFull={isFull}
          onToggle={toggle}
        />
      </DialogContent>
      {(count > 0 || isFull) && (
        <Box role="group" aria-label={t("chosen")} sx={TRAY}>
          {isFull && (
            <Typography role="status" variant="body2" sx={{ width: "100%" }}>
              {props.fullHint ?? t("full", { most })}
            </Typography>
          )}
          {chosen.map((candidate) => (
            <Chip
              key={candidate._id}
              size="small"
              label={candidate.username}
              onDelete={() => toggle(candidate)}
            />
          ))}
        </Box>
      )}
      {children && <Box sx={FOOT}>{children}</Box>}
      <DialogActions>
        <Button variant="outlined" disabled={isLoading} onClick={onClose}>
          {t("cancel")}
        </Button>
        <Button
          variant="contained"
          disabled={count === 0}
          loading={isLoading}
          onClick={() => props.onConfirm(chosen)}
        >
          {props.confirmLabel(count)}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

const FOOT = {
  flexShrink: 0,
  px: 3,
  py: 1.5,
  borderTop: 1,
  borderColor: "divider",
};

const TRAY = {
  ...FOOT,
  display: "flex",
  flexWrap: "wrap",
  gap: 0.75,
  maxHeight: 104,
  overflowY: "auto",
};

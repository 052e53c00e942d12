import Checkbox from "@mui/material/Checkbox";
import FormControlLabel from "@mui/material/FormControlLabel";
import FormGroup from "@mui/material/FormGroup";
import { ConfirmDialog } from "@ronda/ui";
import { useState } from "react";
import type { FilledField } from "./prefill";
import { useTexts } from "./texts";

interface ReplaceDialogProps {
  taken: FilledField[];
  onConfirm: (kept: FilledField[]) => void;
  onClose: () => void;
}

export function ReplaceDialog({
  taken,
  onConfirm,
  onClose,
}: ReplaceDialogProps) {
  const t = useTexts();
  const [kept, setKept] = useState(taken);

  return (
    <ConfirmDialog
      open
      title={t("replacing")}
      description={t("replacingHint")}
      confirmLabel={t("fill")}
      onConfirm={() => onConfirm(kept)}
      onClose={onClose}
    >
      <FormGroup>
        {taken.map((name) => (
          <FormControlLabel
            key={name}
            label={t(name)}
            control={<Checkbox />}
            checked={!kept.includes(name)}
            onChange={(_, isOn) =>
              setKept(isOn ? kept.filter((n) => n !== name) : [...kept, name])
            }
          />
        ))}
      </FormGroup>
    </ConfirmDialog>
  );
}

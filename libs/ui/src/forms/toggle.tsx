import Checkbox from "@mui/material/Checkbox";
import FormControlLabel from "@mui/material/FormControlLabel";
import FormHelperText from "@mui/material/FormHelperText";
import Switch from "@mui/material/Switch";
import { useId, type ReactNode, type Ref } from "react";

export interface ToggleProps {
  kind: "checkbox" | "switch";
  label: ReactNode;
  helperText?: ReactNode;
  /** Replaces the helper text. */
  error?: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
  inputRef?: Ref<HTMLInputElement>;
}

/** A checkbox or a switch, with its label and a line that explains it. */
export function Toggle(props: ToggleProps) {
  const { kind, label, error, checked, disabled, onChange, inputRef } = props;
  const noteId = useId();
  const note = error ?? props.helperText;
  const input = {
    ref: inputRef,
    "aria-invalid": error !== undefined,
    "aria-describedby": note ? noteId : undefined,
  };

  return (
    <div>
      <FormControlLabel
        label={label}
        checked={checked}
        disabled={disabled}
        onChange={(_, isOn) => onChange(isOn)}
        control={
          kind === "switch" ? (
            <Switch size="small" slotProps={{ input }} sx={{ ml: -0.5 }} />
          ) : (
            <Checkbox slotProps={{ input }} sx={{ p: 0.25, ml: -0.5 }} />
          )
        }
        slotProps={{ typography: { sx: { lineHeight: "24px" } } }}
        sx={{
          display: "flex",
          alignItems: "start",
          gap: 1,
          m: 0,
          width: "fit-content",
        }}
      />
      {note && (
        <FormHelperText
          id={noteId}
          error={error !== undefined}
          sx={{ mt: 0, ml: kind === "switch" ? 5.5 : 3.5 }}
        >
          {note}
        </FormHelperText>
      )}
    </div>
  );
}

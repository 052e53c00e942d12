import Add from "@mui/icons-material/AddRounded";
import Check from "@mui/icons-material/CheckRounded";
import Box from "@mui/material/Box";
import FormControl from "@mui/material/FormControl";
import FormHelperText from "@mui/material/FormHelperText";
import FormLabel from "@mui/material/FormLabel";
import ToggleButton from "@mui/material/ToggleButton";
import { useId, type ReactNode } from "react";
import { useController, type FieldValues } from "react-hook-form";
import { PlainText } from "../display";
import type { FilterOption } from "../filters";
import type { Binding } from "./binding";

interface FormChipsProps<Values extends FieldValues, Output> extends Binding<
  Values,
  Output
> {
  label: string;
  options: readonly FilterOption[];
  helperText?: ReactNode;
  disabled?: boolean;
}

/** Any number of choices, all in view. The value lists them in the order chosen. */
export function FormChips<Values extends FieldValues, Output = Values>(
  props: FormChipsProps<Values, Output>,
) {
  const { name, control, label, options, disabled } = props;
  const {
    field: { ref, value, onChange },
    fieldState: { error },
  } = useController({ name, control });
  const noteId = useId();
  const note = error?.message ?? props.helperText;
  const chosen: string[] = value ?? [];

  return (
    <FormControl
      component="fieldset"
      error={error !== undefined}
      aria-describedby={note ? noteId : undefined}
    >
      <FormLabel component="legend" sx={{ mb: 0.75 }}>
        {label}
      </FormLabel>
      <Box sx={{ display: "flex", flexWrap: "wrap", gap: 1 }}>
        {options.map((option, index) => {
          const isChosen = chosen.includes(option.value);
          const others = chosen.filter((one) => one !== option.value);
          const Icon = isChosen ? Check : Add;
          return (
            <ToggleButton
              key={option.value}
              ref={index === 0 ? ref : undefined}
              value={option.value}
              selected={isChosen}
              disabled={disabled}
              onChange={() =>
                onChange(isChosen ? others : [...others, option.value])
              }
              sx={{ gap: 0.5, pl: 1, borderRadius: 4, fontSize: 13 }}
            >
              <Icon sx={{ fontSize: 16 }} />
              <PlainText>{option.label}</PlainText>
            </ToggleButton>
          );
        })}
      </Box>
      {note && <FormHelperText id={noteId}>{note}</FormHelperText>}
    </FormControl>
  );
}

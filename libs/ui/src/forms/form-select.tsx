import MenuItem from "@mui/material/MenuItem";
import type { FieldValues } from "react-hook-form";
import { PlainText } from "../display";
import type { FilterOption } from "../filters";
import { FormTextField, type FormTextFieldProps } from "./form-text-field";

type FormSelectProps<Values extends FieldValues, Output> = {
  options: readonly FilterOption[];
  /** Names the choice of nothing, whose value is "". Without it, there is none. */
  emptyLabel?: string;
} & Omit<FormTextFieldProps<Values, Output>, "select" | "slotProps">;

/** One choice from a short list. `optionsOf` makes options of an enumeration. */
export function FormSelect<Values extends FieldValues, Output = Values>({
  options,
  emptyLabel,
  ...props
}: FormSelectProps<Values, Output>) {
  return (
    <FormTextField<Values, Output>
      {...props}
      select
      slotProps={{ select: { displayEmpty: emptyLabel !== undefined } }}
    >
      {emptyLabel !== undefined && <MenuItem value="">{emptyLabel}</MenuItem>}
      {options.map(({ value, label }) => (
        <MenuItem key={value} value={value}>
          <PlainText lines={1}>{label}</PlainText>
        </MenuItem>
      ))}
    </FormTextField>
  );
}

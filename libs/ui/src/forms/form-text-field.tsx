import TextField, { type TextFieldProps } from "@mui/material/TextField";
import { useController, type FieldValues } from "react-hook-form";
import type { Binding } from "./binding";

export type FormTextFieldProps<Values extends FieldValues, Output> = Binding<
  Values,
  Output
> &
  Omit<TextFieldProps, "name" | "value" | "onChange" | "onBlur" | "error">;

/** A text field or select bound to a form. Its error replaces its helper text. */
export function FormTextField<Values extends FieldValues, Output = Values>({
  name,
  control,
  helperText,
  ...props
}: FormTextFieldProps<Values, Output>) {
  const {
    field: { ref, value, ...field },
    fieldState: { error },
  } = useController({ name, control });

  return (
    <TextField
      fullWidth
      {...props}
      {...field}
      value={value ?? ""}
      inputRef={ref}
      error={error !== undefined}
      helperText={error?.message ?? helperText}
    />
  );
}

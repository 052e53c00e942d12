import TextField, { type TextFieldProps } from "@mui/material/TextField";
import {
  useController,
  type Control,
  type FieldPath,
  type FieldValues,
} from "react-hook-form";

type FormTextFieldProps<Values extends FieldValues, Output> = {
  name: FieldPath<Values>;
  /** Not needed inside a `FormProvider`. */
  control?: Control<Values, unknown, Output>;
} & Omit<TextFieldProps, "name" | "value" | "onChange" | "onBlur" | "error">;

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

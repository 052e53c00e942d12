import InputAdornment from "@mui/material/InputAdornment";
import TextField from "@mui/material/TextField";
import { useController, type FieldValues } from "react-hook-form";
import { useLanguage } from "../texts";
import type { FormTextFieldProps } from "./form-text-field";
import { useTexts } from "./texts";
import { wallTimeOf, zoneNameAt } from "./wall-time";

/** No schema takes it, so a half-typed time is never sent as none. */
const UNFINISHED = "unfinished";

type FormDateTimeProps<Values extends FieldValues, Output> = {
  withSeconds?: boolean;
} & Omit<FormTextFieldProps<Values, Output>, "type" | "slotProps">;

/** Typed in the reader's zone. Its value is an ISO 8601 time in UTC, or "". */
export function FormDateTime<Values extends FieldValues, Output = Values>({
  name,
  control,
  withSeconds = false,
  helperText,
  ...props
}: FormDateTimeProps<Values, Output>) {
  const t = useTexts();
  const language = useLanguage();
  const {
    field: { ref, value, onChange, ...field },
    fieldState: { error },
  } = useController({ name, control });
  const isUnfinished = value === UNFINISHED;
  const time = value && !isUnfinished ? new Date(value) : undefined;
  const problem = error && (isUnfinished ? t("unfinishedTime") : error.message);

  function read({ target }: { target: EventTarget }) {
    const { value: typed, validity } = target as HTMLInputElement;
    if (validity.badInput) onChange(UNFINISHED);
    else onChange(typed && new Date(typed).toISOString());
  }

  return (
    <TextField
      fullWidth
      {...props}
      {...field}
      type="datetime-local"
      value={time ? wallTimeOf(time, withSeconds) : ""}
      onChange={read}
      inputRef={ref}
      error={error !== undefined}
      helperText={problem ?? helperText}
      slotProps={{
        htmlInput: {
          step: withSeconds ? 1 : 60,
          // Without it, a year takes six digits.
          max: "9999-12-31T23:59",
          // A browser reports no change until every part is filled in.
          onKeyUp: time ? undefined : read,
        },
        input: {
          endAdornment: (
            <InputAdornment position="end">
              {zoneNameAt(time, language)}
            </InputAdornment>
          ),
        },
      }}
    />
  );
}

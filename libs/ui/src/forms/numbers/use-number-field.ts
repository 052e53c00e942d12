import type { TextFieldProps } from "@mui/material/TextField";
import { useState, type KeyboardEvent } from "react";
import { useController, type FieldValues } from "react-hook-form";
import type { Binding } from "../binding";
import { useTexts } from "../texts";

export type NumberFieldProps<Values extends FieldValues, Output> = Binding<
  Values,
  Output
> &
  Pick<
    TextFieldProps,
    | "label"
    | "helperText"
    | "placeholder"
    | "required"
    | "disabled"
    | "autoFocus"
    | "sx"
  > & { min?: number; max?: number };

interface Notation {
  /** In the input. */
  write: (value: number) => string;
  /** In a sentence. */
  say: (value: number) => string;
}

interface Typed {
  value: number | null;
  /** Unset once the text has given way to the value's own. */
  text?: string;
  notice?: string;
}

/**
 * Keeps what is being typed apart from the form's value, which is never out of
 * bounds. The maximum shows at once; the minimum waits, since 5 may become 500.
 */
export function useNumberField<Values extends FieldValues, Output>(
  props: NumberFieldProps<Values, Output>,
  { write, say }: Notation,
) {
  const {
    name,
    control,
    min = -Infinity,
    max = Infinity,
    helperText,
    ...rest
  } = props;
  const t = useTexts();
  const {
    field: { ref, ...field },
    fieldState: { error },
  } = useController({ name, control });
  const value: number | null = field.value ?? null;
  const [last, setLast] = useState<Typed & { isRaised?: boolean }>();
  // A value set from outside, as by a reset, ends what was being typed.
  const typed = Object.is(last?.value, value) ? last : undefined;
  const text = typed?.text ?? (value === null ? "" : write(value));

  /** Returns the text that the input will show. */
  function type(text: string, number: number | null): string {
    const next: Typed =
      number !== null && number > max
        ? { value: max, notice: t("lowered", { limit: say(max) }) }
        : { value: number === null ? null : Math.max(number, min), text };
    setLast({ ...next, isRaised: number !== null && number < min });
    field.onChange(next.value);
    return next.text ?? write(max);
  }

  function settle(problem?: string) {
    const raised = typed?.isRaised && t("raised", { limit: say(min) });
    setLast({
      value,
      text: Number.isNaN(value) ? text : undefined,
      notice: raised || (problem ?? typed?.notice),
    });
  }

  return {
    value,
    text,
    type,
    refuse: (notice: string) => setLast({ ...typed, value, notice }),
    /** `problem` is said once the reader has left the field, or pressed Enter. */
    inputProps: (problem?: string) => ({
      ...rest,
      name,
      fullWidth: true,
      autoComplete: "off",
      value: text,
      inputRef: ref,
      error:
        error !== undefined || (Number.isNaN(value) && Boolean(typed?.notice)),
      helperText: typed?.notice ?? error?.message ?? helperText,
      onKeyDown: ({ key }: KeyboardEvent) => {
        if (key === "Enter") settle(problem);
      },
      onBlur: () => {
        settle(problem);
        field.onBlur();
      },
    }),
  };
}

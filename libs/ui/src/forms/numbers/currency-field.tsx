import InputAdornment from "@mui/material/InputAdornment";
import TextField from "@mui/material/TextField";
import { formatRupiah } from "@ronda/domain";
import type { ChangeEvent } from "react";
import type { FieldValues } from "react-hook-form";
import { useTexts } from "../texts";
import { amountOf, editRupiah, groupThousands } from "./edit-rupiah";
import { useNumberField, type NumberFieldProps } from "./use-number-field";

/** Whole rupiah, bound to a form. Its value is a number, or null when empty. */
export function CurrencyField<Values extends FieldValues, Output = Values>(
  props: NumberFieldProps<Values, Output>,
) {
  const t = useTexts();
  const field = useNumberField(props, {
    write: (amount) => groupThousands(String(amount)),
    say: formatRupiah,
  });
  const hasCents = /,0?[1-9]/.test(field.text);

  function change({ target, nativeEvent }: ChangeEvent<HTMLInputElement>) {
    const { inputType, data } = nativeEvent as Partial<InputEvent>;
    const before = field.text;
    const after = target.value;
    const caret = target.selectionStart ?? after.length;
    const edited = editRupiah({ before, after, caret, inputType, data });
    if (!edited) field.refuse(t("notRupiah"));

    // Written ahead of React, which would send the caret to the end.
    target.value = edited
      ? field.type(edited.text, amountOf(edited.text))
      : before;
    const place =
      edited?.caret ?? Math.max(0, caret + before.length - after.length);
    target.setSelectionRange(place, place);
  }

  return (
    <TextField
      {...field.inputProps(hasCents ? t("notRupiah") : undefined)}
      onChange={change}
      slotProps={{
        input: {
          startAdornment: <InputAdornment position="start">Rp</InputAdornment>,
        },
        htmlInput: { inputMode: "numeric" },
        formHelperText: { role: "status" },
      }}
    />
  );
}

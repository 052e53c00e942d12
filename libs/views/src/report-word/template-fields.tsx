import Box from "@mui/material/Box";
import { MAX_FORM_ANSWER } from "@ronda/contract";
import { FormTextField } from "@ronda/ui";
import { useFieldLabel } from "./use-field-label";

/** A text field for each key of a template's form. Two dates share a row. */
export function TemplateFields({ fields }: { fields: string[] }) {
  const labelOf = useFieldLabel();
  if (fields.length === 0) return null;

  return (
    <Box sx={{ display: "flex", flexWrap: "wrap", gap: 2 }}>
      {fields.map((field) => (
        <FormTextField
          key={field}
          name={`form.${field}`}
          label={labelOf(field)}
          slotProps={{ htmlInput: { maxLength: MAX_FORM_ANSWER } }}
          sx={{ flex: field.endsWith("_date") ? "1 1 40%" : "1 1 100%" }}
        />
      ))}
    </Box>
  );
}

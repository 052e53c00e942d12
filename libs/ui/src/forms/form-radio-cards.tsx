import Box from "@mui/material/Box";
import FormLabel from "@mui/material/FormLabel";
import Radio from "@mui/material/Radio";
import Typography from "@mui/material/Typography";
import { useId } from "react";
import { useController, type FieldValues } from "react-hook-form";
import type { Binding } from "./binding";

interface FormRadioCardsProps<
  Values extends FieldValues,
  Output,
> extends Binding<Values, Output> {
  label: string;
  options: readonly { value: string | boolean; label: string; hint: string }[];
  /** The least width of a card, which decides how many share a row. */
  cardWidth?: number;
}

/** One of a few choices, each with a line that says what follows from it. */
export function FormRadioCards<Values extends FieldValues, Output = Values>(
  props: FormRadioCardsProps<Values, Output>,
) {
  const { name, control, label, options, cardWidth = 240 } = props;
  const { value, onChange } = useController({ name, control }).field;
  const id = useId();

  return (
    <div role="radiogroup" aria-labelledby={id}>
      <FormLabel id={id} component="div" sx={{ mb: 0.75 }}>
        {label}
      </FormLabel>
      <Box
        sx={{
          display: "grid",
          gridTemplateColumns: `repeat(auto-fit, minmax(min(${cardWidth}px, 100%), 1fr))`,
          gap: 1.5,
        }}
      >
        {options.map((option, index) => (
          <Box
            key={option.label}
            component="label"
            sx={{
              display: "flex",
              alignItems: "start",
              gap: 1,
              p: 1.5,
              border: 1,
              borderRadius: 1,
              borderColor: "outline",
              cursor: "pointer",
              "&:has(:checked)": {
                borderColor: "primary.main",
                bgcolor: "primary.tint",
              },
            }}
          >
            <Radio
              name={id}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
              slotProps={{
                input: {
                  "aria-label": option.label,
                  "aria-describedby": `${id}-${index}`,
                },
              }}
              sx={{ p: 0 }}
            />
            <span>
              <Typography component="span" variant="subtitle1">
                {option.label}
              </Typography>
              <Typography
                id={`${id}-${index}`}
                component="span"
                variant="body2"
                color="textSecondary"
                sx={{ display: "block" }}
              >
                {option.hint}
              </Typography>
            </span>
          </Box>
        ))}
      </Box>
    </div>
  );
}

import Checkbox from "@mui/material/Checkbox";
import FormControlLabel from "@mui/material/FormControlLabel";
import { DateRangeField } from "./date-range-field";
import { CHECKED, type Filter } from "./filter";
import { OptionList } from "./option-list";

export interface FilterFieldProps {
  filter: Filter;
  value: string[];
  onChange: (value: string[]) => void;
}

/** The inputs for one filter, of whichever type. */
export function FilterField({ filter, value, onChange }: FilterFieldProps) {
  switch (filter.type) {
    case "select":
    case "selectmultiple":
      return <OptionList filter={filter} value={value} onChange={onChange} />;
    case "daterange":
      return (
        <DateRangeField
          filter={filter}
          defaultValue={value}
          onChange={onChange}
        />
      );
    case "checkbox":
      return (
        <FormControlLabel
          label={filter.label}
          control={<Checkbox sx={{ p: 0.75 }} />}
          checked={value.includes(CHECKED)}
          onChange={(_, checked) => onChange(checked ? [CHECKED] : [])}
          slotProps={{
            typography: { variant: "body2", sx: { fontWeight: 550 } },
          }}
          sx={{ m: 0, pr: 1 }}
        />
      );
  }
}

import Autocomplete from "@mui/material/Autocomplete";
import TextField from "@mui/material/TextField";
import Typography from "@mui/material/Typography";
import { WEAKNESSES } from "@ronda/domain";
import { useLanguage } from "@ronda/ui";
import type { Ref } from "react";
import { searchWeaknesses, typedWeakness } from "./search-weaknesses";
import { useTexts } from "./texts";

interface WeaknessFieldProps {
  /** An id such as `CWE-79`. */
  value: string | null;
  onChange: (value: string | null) => void;
  error?: string;
  required?: boolean;
  /** Lets a form move the focus here when the field is wrong. */
  inputRef?: Ref<HTMLInputElement>;
}

const NAMED = Object.keys(WEAKNESSES);

export function WeaknessField(props: WeaknessFieldProps) {
  const { value, onChange, error, required, inputRef } = props;
  const t = useTexts();
  const language = useLanguage();
  const nameOf = (id: string) => WEAKNESSES[id]?.[language];

  return (
    <Autocomplete
      autoHighlight
      value={value || null}
      onChange={(_, id) => onChange(id)}
      options={!value || NAMED.includes(value) ? NAMED : [value, ...NAMED]}
      filterOptions={(options, { inputValue }) =>
        inputValue ? searchWeaknesses(inputValue) : options
      }
      getOptionLabel={(id) => (nameOf(id) ? `${nameOf(id)} · ${id}` : id)}
      slotProps={{ paper: { elevation: 8 } }}
      noOptionsText={t("noMatch")}
      clearText={t("clear")}
      openText={t("open")}
      closeText={t("close")}
      renderOption={({ key, ...option }, id) => (
        <li key={key} {...option}>
          {nameOf(id) ?? t("unnamed")}{" "}
          <Typography
            variant="caption"
            color="textSecondary"
            sx={{ ml: "auto", pl: 2, whiteSpace: "nowrap" }}
          >
            {id}
          </Typography>
        </li>
      )}
      renderInput={(input) => (
        <TextField
          {...input}
          label={t("label")}
          placeholder={t("placeholder")}
          required={required}
          inputRef={inputRef}
          error={Boolean(error)}
          helperText={error}
          onBlur={(event) => {
            // Someone who types an id and moves on has chosen it.
            const typed = typedWeakness(event.target.value);
            if (typed && typed !== value) onChange(typed);
          }}
        />
      )}
    />
  );
}

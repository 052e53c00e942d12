import Autocomplete from "@mui/material/Autocomplete";
import TextField from "@mui/material/TextField";
import { useLanguage } from "@ronda/ui";
import { useController } from "react-hook-form";
import { countriesIn } from "./countries";
import type { ProfileValues } from "./profile-values";
import { useTexts } from "./texts";

/** The form holds a country's code. The reader sees, and searches, its name. */
export function CountryField() {
  const t = useTexts();
  const {
    field: { ref, value, onChange, onBlur },
    fieldState: { error },
  } = useController<ProfileValues, "location.country">({
    name: "location.country",
  });
  const { codes, nameOf } = countriesIn(useLanguage());

  return (
    <Autocomplete
      autoHighlight
      disableClearable
      value={value}
      onChange={(_, code) => onChange(code)}
      options={codes.includes(value) ? codes : [value, ...codes]}
      getOptionLabel={nameOf}
      slotProps={{ paper: { elevation: 8 } }}
      noOptionsText={t("noCountry")}
      openText={t("showCountries")}
      closeText={t("hideCountries")}
      renderInput={(input) => (
        <TextField
          {...input}
          label={t("country")}
          inputRef={ref}
          onBlur={onBlur}
          error={error !== undefined}
          helperText={error?.message}
        />
      )}
    />
  );
}

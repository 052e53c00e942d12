import Autocomplete from "@mui/material/Autocomplete";
import TextField from "@mui/material/TextField";
import type { AlertSourceFields } from "@ronda/contract";
import { useController } from "react-hook-form";
import { useTexts } from "./texts";

const NEAREST = ["Asia/Jakarta", "Asia/Makassar", "Asia/Jayapura", "UTC"];

export function TimeZoneField() {
  const t = useTexts();
  const {
    field: { ref, value, onChange, onBlur },
    fieldState: { error },
  } = useController<AlertSourceFields, "time_zone">({ name: "time_zone" });

  return (
    <Autocomplete
      autoHighlight
      disableClearable
      value={value}
      onChange={(_, zone) => onChange(zone)}
      options={[
        ...new Set([...NEAREST, ...Intl.supportedValuesOf("timeZone"), value]),
      ]}
      getOptionLabel={(zone) => zone.replaceAll("_", " ")}
      slotProps={{ paper: { elevation: 8 } }}
      noOptionsText={t("noZone")}
      openText={t("showZones")}
      closeText={t("hideZones")}
      renderInput={(input) => (
        <TextField
          {...input}
          label={t("timeZone")}
          inputRef={ref}
          onBlur={onBlur}
          error={error !== undefined}
          helperText={error?.message ?? t("timeZoneHint")}
        />
      )}
    />
  );
}

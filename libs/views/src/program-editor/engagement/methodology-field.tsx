import Autocomplete from "@mui/material/Autocomplete";
import TextField from "@mui/material/TextField";
import { useController, useWatch } from "react-hook-form";
import type { EditorValues } from "../editor-values";
import { useTexts } from "./texts";

const FOR_TESTING = [
  "Black box",
  "Grey box",
  "White box",
  "Grey box, OWASP WSTG 4.2",
  "Grey box, OWASP API Security Top 10",
  "Grey box, OWASP MASVS",
  "PTES",
  "NIST SP 800-115",
];
const FOR_PROFILING = ["OSINT", "OSINT, PTES Intelligence Gathering"];

export function MethodologyField() {
  const t = useTexts();
  const type = useWatch<EditorValues, "type">({ name: "type" });
  const {
    field: { ref, value, onChange, onBlur },
    fieldState: { error },
  } = useController<EditorValues, "methodology">({ name: "methodology" });

  return (
    <Autocomplete
      freeSolo
      disableClearable
      options={type === "profile" ? FOR_PROFILING : FOR_TESTING}
      inputValue={value}
      onInputChange={(_, text) => onChange(text)}
      slotProps={{ paper: { elevation: 8 } }}
      renderInput={(input) => (
        <TextField
          {...input}
          label={t("methodology")}
          inputRef={ref}
          onBlur={onBlur}
          error={error !== undefined}
          helperText={error?.message ?? t("methodologyHint")}
        />
      )}
    />
  );
}

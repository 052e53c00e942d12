import Box from "@mui/material/Box";
import { LANGUAGES } from "@ronda/domain";
import { FormTextField } from "@ronda/ui";
import { useTexts } from "./texts";

interface BilingualFieldProps {
  name: "name" | "objectives";
  autoFocus?: boolean;
}

export function BilingualField({ name, autoFocus }: BilingualFieldProps) {
  const t = useTexts();
  const lines = name === "objectives" && {
    multiline: true,
    minRows: 4,
    helperText: t("objectivesHint"),
  };

  return (
    <Box
      sx={{ display: "grid", gridTemplateColumns: { sm: "1fr 1fr" }, gap: 2 }}
    >
      {LANGUAGES.map((language, index) => (
        <FormTextField
          key={language}
          name={`${name}.${language}`}
          label={t(language, { label: t(name) })}
          autoComplete="off"
          autoFocus={autoFocus && index === 0}
          {...lines}
        />
      ))}
    </Box>
  );
}

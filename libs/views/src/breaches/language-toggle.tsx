import ToggleButton from "@mui/material/ToggleButton";
import ToggleButtonGroup from "@mui/material/ToggleButtonGroup";
import type { Language } from "@ronda/domain";
import { useTexts } from "./texts";

interface LanguageToggleProps {
  value: Language;
  onChange: (language: Language) => void;
}

/** A document's language, which need not be its reader's. */
export function LanguageToggle({ value, onChange }: LanguageToggleProps) {
  const t = useTexts();

  return (
    <ToggleButtonGroup
      exclusive
      size="small"
      aria-label={t("language")}
      value={value}
      onChange={(_, chosen: Language | null) => onChange(chosen ?? value)}
    >
      <ToggleButton value="id" lang="id">
        Bahasa Indonesia
      </ToggleButton>
      <ToggleButton value="en" lang="en">
        English
      </ToggleButton>
    </ToggleButtonGroup>
  );
}

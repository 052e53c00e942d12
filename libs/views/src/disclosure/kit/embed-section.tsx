import ToggleButton from "@mui/material/ToggleButton";
import ToggleButtonGroup from "@mui/material/ToggleButtonGroup";
import { LANGUAGES, type Language } from "@ronda/domain";
import {
  CopyButton,
  NewTabButton,
  Section,
  Snippet,
  useLanguage,
} from "@ronda/ui";
import { useState } from "react";
import { inLanguage } from "../in-language";
import { embedCode } from "./embed-code";
import { useTexts } from "./texts";

export function EmbedSection({ url }: { url: string }) {
  const t = useTexts();
  const [language, setLanguage] = useState(useLanguage());
  const code = embedCode(url, language);

  return (
    <Section title={t("embed")} description={t("embedHint")}>
      <Snippet text={code}>
        <CopyButton text={code} label={t("copyCode")} />
        <NewTabButton href={inLanguage(url, language)}>
          {t("preview")}
        </NewTabButton>
        <ToggleButtonGroup
          exclusive
          size="small"
          aria-label={t("language")}
          value={language}
          onChange={(_, chosen: Language | null) =>
            setLanguage(chosen ?? language)
          }
          sx={{ ml: { sm: "auto" } }}
        >
          {LANGUAGES.map((one) => (
            <ToggleButton key={one} value={one}>
              {t(one)}
            </ToggleButton>
          ))}
        </ToggleButtonGroup>
      </Snippet>
    </Section>
  );
}

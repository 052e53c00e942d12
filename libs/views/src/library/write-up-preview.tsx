import Box from "@mui/material/Box";
import Stack from "@mui/material/Stack";
import ToggleButton from "@mui/material/ToggleButton";
import ToggleButtonGroup from "@mui/material/ToggleButtonGroup";
import Typography from "@mui/material/Typography";
import type { LibraryWriteUp } from "@ronda/contract";
import { isBlank, LANGUAGES, type Language } from "@ronda/domain";
import { PlainText, useLanguage } from "@ronda/ui";
import { EvidenceView } from "../evidence";
import { useTexts } from "./texts";
import {
  SuggestedSeverity,
  weaknessCaption,
  WRITE_UP_PARTS,
} from "./write-up-facts";

interface WriteUpPreviewProps {
  writeUp: LibraryWriteUp;
  language: Language;
  onLanguage: (language: Language) => void;
}

export function WriteUpPreview(props: WriteUpPreviewProps) {
  const { writeUp, language, onLanguage } = props;
  const t = useTexts();
  const weakness = weaknessCaption(writeUp.weakness, useLanguage());
  const texts = writeUp.texts[language];

  return (
    <Stack spacing={2} useFlexGap>
      <ToggleButtonGroup
        exclusive
        size="small"
        aria-label={t("language")}
        value={language}
        onChange={(_, chosen: Language | null) =>
          onLanguage(chosen ?? language)
        }
      >
        {LANGUAGES.map((each) => (
          <ToggleButton key={each} value={each}>
            {t(each)}
          </ToggleButton>
        ))}
      </ToggleButtonGroup>
      <div>
        <Typography variant="h2" component="h3" lang={language}>
          <PlainText>{texts.title}</PlainText>
        </Typography>
        <Box sx={{ mt: 0.75, typography: "body2", color: "text.secondary" }}>
          <SuggestedSeverity writeUp={writeUp} /> {weakness}
          <div>
            <PlainText>{writeUp.cvss_string ?? ""}</PlainText>
          </div>
        </Box>
      </div>
      {WRITE_UP_PARTS.filter((part) => !isBlank(texts[part])).map((part) => (
        <div key={part}>
          <Typography variant="subtitle1" component="h4" gutterBottom>
            {t(part)}
          </Typography>
          <div lang={language}>
            <EvidenceView value={texts[part]} headingLevel={4} />
          </div>
        </div>
      ))}
    </Stack>
  );
}

import Box from "@mui/material/Box";
import Stack from "@mui/material/Stack";
import Typography from "@mui/material/Typography";
import type { GradedCheck } from "@ronda/contract";
import { MONO_FONT, PlainText, SeverityTag, useLanguage } from "@ronda/ui";
import { useTexts } from "./texts";

export function IssueDetails({
  issue,
}: {
  issue: GradedCheck["issues"][number];
}) {
  const t = useTexts();
  const language = useLanguage();

  return (
    <Stack
      spacing={1}
      useFlexGap
      sx={{
        m: 2,
        mt: 0.5,
        ml: { sm: 6 },
        p: 2,
        border: 1,
        borderColor: "divider",
        borderRadius: 1,
        bgcolor: "background.subtle",
      }}
    >
      <Box sx={{ display: "flex", flexWrap: "wrap", gap: 1 }}>
        <SeverityTag severity={issue.severity} />
        <Typography variant="h4">
          <PlainText>{issue.title[language]}</PlainText>
        </Typography>
      </Box>
      <Typography>{issue.description[language]}</Typography>
      <div>
        <Typography variant="overline" color="textSecondary">
          {t("fix")}
        </Typography>
        <Typography>{issue.remediation[language]}</Typography>
      </div>
      <div>
        <Typography variant="overline" color="textSecondary">
          {t("evidence")}
        </Typography>
        <Typography variant="body2" sx={{ fontFamily: MONO_FONT }}>
          <PlainText>{issue.evidence}</PlainText>
        </Typography>
      </div>
    </Stack>
  );
}

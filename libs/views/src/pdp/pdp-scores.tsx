import Alert from "@mui/material/Alert";
import Box from "@mui/material/Box";
import CircularProgress from "@mui/material/CircularProgress";
import LinearProgress from "@mui/material/LinearProgress";
import Stack from "@mui/material/Stack";
import Typography from "@mui/material/Typography";
import { readinessPaper, type ReadinessSheet } from "@ronda/documents";
import {
  PDP_ANSWER_LABELS,
  PDP_CAVEATS,
  PDP_SECTION_LABELS,
  type PdpReadiness,
} from "@ronda/domain";
import { Section, useLanguage } from "@ronda/ui";
import { PdfButton } from "../documents/pdf-button";
import { useTexts } from "./texts";

/** The score overall and by section, with its caveats, and to take away. */
export function PdpScores(sheet: ReadinessSheet) {
  const t = useTexts();
  const language = useLanguage();
  const { score, sections, unanswered } = sheet.readiness;

  return (
    <Section
      title={t("score")}
      actions={
        <PdfButton
          label={t("download")}
          layOut={(reader) => readinessPaper(sheet, reader)}
        />
      }
    >
      <Stack spacing={2}>
        <Stack
          direction={{ xs: "column", sm: "row" }}
          spacing={{ xs: 2, sm: 5 }}
          sx={{ alignItems: "center", px: { sm: 2 }, py: 1 }}
        >
          <Dial score={score} />
          <Stack spacing={1.5} sx={{ flex: 1, width: "100%" }}>
            {sections.map((one) => (
              <SectionScore key={one.section} {...one} />
            ))}
          </Stack>
        </Stack>
        {unanswered > 0 && (
          <Alert severity="warning">
            {t("unanswered", { count: unanswered })}
          </Alert>
        )}
        {Object.values(PDP_CAVEATS).map((caveat) => (
          <Typography key={caveat.en} variant="body2" color="textSecondary">
            {caveat[language]}
          </Typography>
        ))}
      </Stack>
    </Section>
  );
}

function Dial({ score }: { score: number }) {
  const t = useTexts();

  return (
    <Box
      role="img"
      aria-label={t("outOf", { score })}
      sx={{
        display: "grid",
        placeItems: "center",
        "& > *": { gridArea: "1 / 1" },
      }}
    >
      <CircularProgress
        aria-hidden
        variant="determinate"
        enableTrackSlot
        value={score}
        size={152}
        thickness={3}
      />
      <Box sx={{ textAlign: "center" }}>
        <Box sx={{ fontSize: 48, fontWeight: 700, lineHeight: 1 }}>{score}</Box>
        <Typography variant="body2" color="textSecondary">
          / 100
        </Typography>
      </Box>
    </Box>
  );
}

function SectionScore({ section, score }: PdpReadiness["sections"][number]) {
  const language = useLanguage();

  return (
    <div>
      <Stack direction="row" sx={{ justifyContent: "space-between", mb: 0.5 }}>
        <span>{PDP_SECTION_LABELS[section][language]}</span>
        <b>{score ?? PDP_ANSWER_LABELS.not_applicable[language]}</b>
      </Stack>
      <LinearProgress aria-hidden variant="determinate" value={score ?? 0} />
    </div>
  );
}

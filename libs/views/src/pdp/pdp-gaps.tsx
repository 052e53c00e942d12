import Box from "@mui/material/Box";
import Stack from "@mui/material/Stack";
import Typography from "@mui/material/Typography";
import {
  citePdpDuty,
  PDP_ANSWER_LABELS,
  PDP_PRIORITY_LABELS,
  PDP_QUESTIONS,
  type PdpGap,
  type PdpPriority,
} from "@ronda/domain";
import { Section, Tag, useLanguage, type Tone } from "@ronda/ui";
import { useTexts } from "./texts";

const TONES: Record<PdpPriority, Tone> = {
  high: "error",
  medium: "warning",
  low: "neutral",
};

export function PdpGaps({ gaps }: { gaps: PdpGap[] }) {
  const t = useTexts();
  if (!gaps.length) return <Section title={t("gaps")}>{t("noGaps")}</Section>;

  return (
    <Section
      flush
      title={t("gaps")}
      description={t("gapCount", { count: gaps.length })}
    >
      <Box
        component="ol"
        sx={{
          m: 0,
          p: 0,
          listStyle: "none",
          "& > li + li": { borderTop: 1, borderColor: "divider" },
        }}
      >
        {gaps.map((gap) => (
          <Gap key={gap.duty} {...gap} />
        ))}
      </Box>
    </Section>
  );
}

function Gap({ duty, answer, priority }: PdpGap) {
  const t = useTexts();
  const language = useLanguage();
  const { question, why, step } = PDP_QUESTIONS[duty];
  const given = PDP_ANSWER_LABELS[answer ?? "none"][language];

  return (
    <Stack component="li" spacing={0.75} sx={{ p: 2 }}>
      <Box sx={{ display: "flex", flexWrap: "wrap", gap: 1 }}>
        <Tag tone={TONES[priority]}>
          {PDP_PRIORITY_LABELS[priority][language]}
        </Tag>
        <Tag>{citePdpDuty(duty, language)}</Tag>
        <Tag>{answer ? t("answered", { answer: given }) : given}</Tag>
      </Box>
      <Typography variant="subtitle1" component="h3">
        {question[language]}
      </Typography>
      <Typography variant="body2" color="textSecondary">
        {why[language]}
      </Typography>
      <Typography>
        <b>{t("step")}</b> {step[language]}
      </Typography>
    </Stack>
  );
}

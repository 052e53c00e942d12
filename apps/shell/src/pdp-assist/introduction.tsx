import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Stack from "@mui/material/Stack";
import Typography from "@mui/material/Typography";
import {
  PDP_CAVEATS,
  PDP_DUTIES,
  PDP_DUTY_RULES,
  type PdpAnswers,
} from "@ronda/domain";
import { Section, useLanguage } from "@ronda/ui";
import { Link } from "react-router-dom";
import { stepPath } from "./steps";
import { useTexts } from "./texts";

const POINTS = ["asked", "given", "kept"] as const;

export function Introduction({ answers }: { answers: PdpAnswers }) {
  const t = useTexts();
  const language = useLanguage();
  const next = PDP_DUTIES.find((duty) => !answers[duty]);

  return (
    <Section title={t("intro")} description={t("introHint")}>
      <Stack spacing={3} useFlexGap sx={{ pt: 1 }}>
        <Box
          sx={{
            display: "grid",
            gridTemplateColumns: { sm: "repeat(3, 1fr)" },
            gap: { xs: 2, sm: 3 },
          }}
        >
          {POINTS.map((point) => (
            <div key={point}>
              <Typography variant="subtitle1" component="h3">
                {t(point, { total: PDP_DUTIES.length })}
              </Typography>
              <Typography color="textSecondary">{t(`${point}Hint`)}</Typography>
            </div>
          ))}
        </Box>
        <Button
          component={Link}
          to={stepPath(next ? PDP_DUTY_RULES[next].section : "result")}
          variant="contained"
          size="large"
          sx={{ alignSelf: { sm: "start" } }}
        >
          {t(Object.keys(answers).length ? "resume" : "start")}
        </Button>
        <Typography variant="body2" color="textSecondary">
          {PDP_CAVEATS.advice[language]}
        </Typography>
      </Stack>
    </Section>
  );
}

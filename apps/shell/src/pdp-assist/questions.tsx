import Button from "@mui/material/Button";
import Divider from "@mui/material/Divider";
import Stack from "@mui/material/Stack";
import {
  PDP_SECTION_LABELS,
  PDP_SECTIONS,
  pdpDutiesIn,
  type PdpAnswer,
  type PdpAnswers,
  type PdpDuty,
  type PdpSection,
} from "@ronda/domain";
import { Section, useLanguage } from "@ronda/ui";
import { Link } from "react-router-dom";
import { Question } from "./question";
import { stepPath, STEPS } from "./steps";
import { useTexts } from "./texts";

interface QuestionsProps {
  section: PdpSection;
  answers: PdpAnswers;
  onAnswer: (duty: PdpDuty, answer: PdpAnswer) => void;
}

export function Questions({ section, answers, onAnswer }: QuestionsProps) {
  const t = useTexts();
  const language = useLanguage();
  const at = STEPS.indexOf(section);
  const next = STEPS[at + 1];

  return (
    <>
      <Section
        flush
        title={PDP_SECTION_LABELS[section][language]}
        description={t("position", { at: at + 1, total: PDP_SECTIONS.length })}
      >
        <Stack divider={<Divider />}>
          {pdpDutiesIn(section).map((duty) => (
            <Question
              key={duty}
              duty={duty}
              answer={answers[duty]}
              onAnswer={(answer) => onAnswer(duty, answer)}
            />
          ))}
        </Stack>
      </Section>
      <Stack direction="row" sx={{ justifyContent: "space-between" }}>
        <Button
          component={Link}
          to={stepPath(STEPS[at - 1])}
          variant="outlined"
        >
          {t("back")}
        </Button>
        <Button component={Link} to={stepPath(next)} variant="contained">
          {t(next === "result" ? "toResult" : "next")}
        </Button>
      </Stack>
    </>
  );
}

import Box from "@mui/material/Box";
import FormControlLabel from "@mui/material/FormControlLabel";
import Radio from "@mui/material/Radio";
import RadioGroup from "@mui/material/RadioGroup";
import Typography from "@mui/material/Typography";
import {
  citePdpDuty,
  PDP_ANSWER_LABELS,
  PDP_QUESTIONS,
  pdpChoicesFor,
  type PdpAnswer,
  type PdpDuty,
} from "@ronda/domain";
import { useLanguage } from "@ronda/ui";
import { useId } from "react";

const CHOICE = {
  flex: { xs: "1 1 40%", sm: "none" },
  m: 0,
  pr: 2,
  border: 1,
  borderRadius: 1,
  borderColor: "outline",
  "&:has(:checked)": { borderColor: "primary.main", bgcolor: "primary.tint" },
};

interface QuestionProps {
  duty: PdpDuty;
  answer?: PdpAnswer;
  onAnswer: (answer: PdpAnswer) => void;
}

export function Question({ duty, answer, onAnswer }: QuestionProps) {
  const language = useLanguage();
  const id = useId();
  const { question, why } = PDP_QUESTIONS[duty];

  return (
    <Box sx={{ p: 2 }}>
      <Typography id={id} variant="subtitle1" component="h3">
        {question[language]}
      </Typography>
      <Typography id={`${id}-why`} variant="body2" color="textSecondary">
        <b>{citePdpDuty(duty, language)}.</b> {why[language]}
      </Typography>
      <RadioGroup
        row
        aria-labelledby={id}
        aria-describedby={`${id}-why`}
        value={answer ?? ""}
        sx={{ gap: 1, mt: 1.5 }}
      >
        {pdpChoicesFor(duty).map((choice) => (
          <FormControlLabel
            key={choice}
            value={choice}
            label={PDP_ANSWER_LABELS[choice][language]}
            control={<Radio size="small" onChange={() => onAnswer(choice)} />}
            sx={CHOICE}
          />
        ))}
      </RadioGroup>
    </Box>
  );
}

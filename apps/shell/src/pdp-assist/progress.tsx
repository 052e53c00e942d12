import Button from "@mui/material/Button";
import LinearProgress from "@mui/material/LinearProgress";
import Stack from "@mui/material/Stack";
import Typography from "@mui/material/Typography";
import { PDP_DUTIES, PDP_SECTION_LABELS } from "@ronda/domain";
import { ConfirmDialog, LinkTabs, useLanguage } from "@ronda/ui";
import { useId, useState } from "react";
import { useNavigate } from "react-router-dom";
import { stepPath, STEPS, type Step } from "./steps";
import { useTexts } from "./texts";

interface ProgressProps {
  step: Step;
  answered: number;
  onClear: () => void;
}

export function Progress({ step, answered, onClear }: ProgressProps) {
  const t = useTexts();
  const language = useLanguage();
  const navigate = useNavigate();
  const labelId = useId();
  const [isAsking, setAsking] = useState(false);
  const total = PDP_DUTIES.length;
  const tabs = STEPS.map((one) => ({
    value: one,
    label: one === "result" ? t(one) : PDP_SECTION_LABELS[one][language],
    to: stepPath(one),
  }));

  function clear() {
    onClear();
    return navigate(stepPath());
  }

  return (
    <div>
      <Stack direction="row" spacing={2} sx={{ alignItems: "center", mb: 1 }}>
        <Typography id={labelId} variant="body2" color="textSecondary">
          {t("progress", { answered, total })}
        </Typography>
        <LinearProgress
          aria-labelledby={labelId}
          variant="determinate"
          value={(100 * answered) / total}
          sx={{ flex: 1 }}
        />
        <Button
          size="small"
          disabled={!answered}
          onClick={() => setAsking(true)}
        >
          {t("clear")}
        </Button>
      </Stack>
      <LinkTabs label={t("sections")} value={step} tabs={tabs} />
      <ConfirmDialog
        destructive
        open={isAsking}
        title={t("clearQuestion")}
        description={t("clearEffect")}
        confirmLabel={t("clear")}
        onConfirm={clear}
        onClose={() => setAsking(false)}
      />
    </div>
  );
}

import Stack from "@mui/material/Stack";
import {
  ENGINE_LIMITS,
  SCAN_FREQUENCIES,
  SCAN_FREQUENCY_LABELS,
} from "@ronda/domain";
import { FormSelect, optionsOf, useLanguage } from "@ronda/ui";
import { useWatch } from "react-hook-form";
import { useTexts } from "./texts";
import { hourName, weekdayName, type TimingValues } from "./timing-values";

function numbered(from: number, to: number, nameOf: (n: number) => string) {
  return Array.from({ length: to - from + 1 }, (_, index) => ({
    value: String(from + index),
    label: nameOf(from + index),
  }));
}

/** For a form that has a `timing`. */
export function TimingFields() {
  const t = useTexts();
  const language = useLanguage();
  const frequency = useWatch<{ timing: TimingValues }>({
    name: "timing.frequency",
  });

  return (
    <Stack direction={{ xs: "column", sm: "row" }} spacing={2}>
      <FormSelect
        name="timing.frequency"
        label={t("repeats")}
        options={optionsOf(SCAN_FREQUENCIES, SCAN_FREQUENCY_LABELS, language)}
      />
      {frequency === "weekly" && (
        <FormSelect
          name="timing.weekday"
          label={t("weekday")}
          options={numbered(1, 7, (day) => weekdayName(day, language))}
        />
      )}
      {frequency === "monthly" && (
        <FormSelect
          name="timing.day"
          label={t("day")}
          options={numbered(1, ENGINE_LIMITS.monthDay, String)}
        />
      )}
      <FormSelect
        name="timing.hour"
        label={t("hour")}
        options={numbered(0, 23, (hour) => hourName(hour, language))}
      />
    </Stack>
  );
}

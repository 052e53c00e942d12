import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import FormHelperText from "@mui/material/FormHelperText";
import TextField from "@mui/material/TextField";
import { useState } from "react";
import {
  FIRST_DAY,
  formatDayRange,
  isDay,
  LAST_DAY,
  lastDays,
  limitDayRange,
  parseDayRange,
  type DayRange,
} from "./day-range";
import type { DateRangeFilter } from "./filter";
import { useTexts } from "./texts";

const NO_RANGE: DayRange = { from: "", to: "" };

const SHORTCUTS = [
  { text: "lastWeek", days: 7 },
  { text: "lastMonth", days: 30 },
] as const;

interface DateRangeFieldProps {
  filter: DateRangeFilter;
  /** Read once: the field holds half-typed dates that its owner never sees. */
  defaultValue: string[];
  onChange: (value: string[]) => void;
}

export function DateRangeField({
  filter,
  defaultValue,
  onChange,
}: DateRangeFieldProps) {
  const t = useTexts();
  const [range, setRange] = useState(
    parseDayRange(defaultValue[0]) ?? NO_RANGE,
  );
  const [problem, setProblem] = useState<
    "incomplete" | "reversed" | "tooLong"
  >();

  function change(typed: DayRange) {
    setRange(typed);
    if (!typed.from && !typed.to) {
      setProblem(undefined);
      onChange([]);
    } else if (!isDay(typed.from) || !isDay(typed.to)) {
      setProblem("incomplete");
    } else if (typed.to < typed.from) {
      setProblem("reversed");
    } else {
      const limited = limitDayRange(typed, filter.maxDays);
      setRange(limited);
      setProblem(limited.to === typed.to ? undefined : "tooLong");
      onChange([formatDayRange(limited)]);
    }
  }

  return (
    <Box role="group" aria-label={filter.label} sx={{ p: 1, maxWidth: 340 }}>
      <Box sx={{ display: "grid", gridTemplateColumns: "1fr 1fr", gap: 1 }}>
        {(["from", "to"] as const).map((end) => (
          <TextField
            key={end}
            type="date"
            label={t(end)}
            value={range[end]}
            onChange={(event) =>
              change({ ...range, [end]: event.target.value })
            }
            slotProps={{ htmlInput: { min: FIRST_DAY, max: LAST_DAY } }}
          />
        ))}
      </Box>
      <FormHelperText role="status" error={problem !== "incomplete"}>
        {problem && t(problem, { days: filter.maxDays })}
      </FormHelperText>
      <Box sx={{ display: "flex", gap: 1, mt: 0.5 }}>
        {SHORTCUTS.filter(({ days }) => days <= filter.maxDays).map(
          ({ text, days }) => (
            <Button
              key={text}
              size="small"
              variant="outlined"
              onClick={() => change(lastDays(days))}
            >
              {t(text)}
            </Button>
          ),
        )}
      </Box>
    </Box>
  );
}

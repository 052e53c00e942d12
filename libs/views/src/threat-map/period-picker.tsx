import ToggleButton from "@mui/material/ToggleButton";
import ToggleButtonGroup from "@mui/material/ToggleButtonGroup";
import { useTexts } from "./texts";

interface PeriodPickerProps<Days> {
  periods: readonly Days[];
  value: Days;
  onChange: (days: Days) => void;
}

export function PeriodPicker<Days extends string>(
  props: PeriodPickerProps<Days>,
) {
  const { periods, value, onChange } = props;
  const t = useTexts();

  return (
    <ToggleButtonGroup
      exclusive
      size="small"
      aria-label={t("period")}
      value={value}
      onChange={(_, chosen: Days | null) => onChange(chosen ?? value)}
    >
      {periods.map((days) => (
        <ToggleButton key={days} value={days}>
          {days === "1" ? t("today") : t("days", { days })}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
}

import Typography from "@mui/material/Typography";
import { useLanguage } from "@ronda/ui";
import { useId } from "react";
import { EXPLOIT_METRICS } from "./exploit-metrics";
import { IMPACT_METRICS } from "./impact-metrics";
import { Segments } from "./segments";

interface MetricChoiceProps {
  metric: string;
  values: readonly string[];
  value: string | undefined;
  invalid: boolean;
  onChange: (value: string) => void;
}

export function MetricChoice(props: MetricChoiceProps) {
  const { metric, values, value, invalid, onChange } = props;
  const language = useLanguage();
  const id = useId();
  const text = EXPLOIT_METRICS[metric] ?? IMPACT_METRICS[metric];
  const help = value ? text?.values[value]?.hint : text?.question;

  return (
    <div>
      <Typography
        id={`${id}-name`}
        variant="body2"
        sx={{ mb: 0.5, fontWeight: 550 }}
      >
        {text?.name[language]}{" "}
        <Typography variant="caption" color="textSecondary">
          ({metric})
        </Typography>
      </Typography>
      <Segments
        aria-labelledby={`${id}-name`}
        aria-describedby={`${id}-help`}
        aria-invalid={invalid}
        options={values.map((option) => ({
          value: option,
          label: text?.values[option]?.name[language] ?? option,
        }))}
        value={value}
        onChange={onChange}
      />
      <Typography
        id={`${id}-help`}
        variant="caption"
        component="p"
        color="textSecondary"
        sx={{ mt: 0.5 }}
      >
        {help?.[language]}
      </Typography>
    </div>
  );
}

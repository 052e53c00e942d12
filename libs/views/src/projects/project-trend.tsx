import Skeleton from "@mui/material/Skeleton";
import ToggleButton from "@mui/material/ToggleButton";
import ToggleButtonGroup from "@mui/material/ToggleButtonGroup";
import { TREND_SPANS, type TrendSpan } from "@ronda/contract";
import { SEVERITY_BANDS, SEVERITY_LABELS } from "@ronda/domain";
import {
  formatDate,
  QueryState,
  Section,
  SEVERITY_TONES,
  TrendChart,
  useLanguage,
} from "@ronda/ui";
import { useState } from "react";
import { useTrend } from "./endpoints";
import { useTexts } from "./texts";

/** Leaves out what is informational, since open ports would dwarf the rest. */
export function ProjectTrend({ project }: { project: string }) {
  const t = useTexts();
  const language = useLanguage();
  const [days, setDays] = useState<TrendSpan>("90");
  const query = useTrend({ params: { id: project }, query: { days } });

  return (
    <Section
      title={t("trend")}
      actions={
        <ToggleButtonGroup
          exclusive
          size="small"
          aria-label={t("period")}
          value={days}
          onChange={(_, chosen: TrendSpan | null) => setDays(chosen ?? days)}
        >
          {TREND_SPANS.map((span) => (
            <ToggleButton key={span} value={span}>
              {t("days", { days: span })}
            </ToggleButton>
          ))}
        </ToggleButtonGroup>
      }
    >
      <QueryState
        inline
        query={query}
        skeleton={<Skeleton variant="rounded" height={225} />}
      >
        {({ trend }) => (
          <TrendChart
            label={t("openByDay")}
            points={trend.map(({ day }) =>
              formatDate(new Date(`${day}T00:00`), language),
            )}
            series={SEVERITY_BANDS.toReversed().map((band) => ({
              label: SEVERITY_LABELS[band][language],
              tone: SEVERITY_TONES[band],
              values: trend.map(({ open }) => open[band]),
            }))}
          />
        )}
      </QueryState>
    </Section>
  );
}

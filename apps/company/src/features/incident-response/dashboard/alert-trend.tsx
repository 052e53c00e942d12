import Skeleton from "@mui/material/Skeleton";
import Typography from "@mui/material/Typography";
import { SEVERITY_LABELS, VULNERABILITY_SEVERITIES } from "@ronda/domain";
import {
  formatDate,
  QueryState,
  Section,
  SEVERITY_TONES,
  TrendChart,
  useLanguage,
} from "@ronda/ui";
import type { FiguresProps } from "./period";
import { useTexts } from "./texts";

export function AlertTrend({ period, query }: FiguresProps) {
  const t = useTexts();
  const language = useLanguage();
  const since = Date.parse(period.query.since);
  const step = (Date.parse(period.query.until) + 1 - since) / period.points;

  function nameOf(point: number) {
    // A day is named by its middle, which a change of the clocks cannot move out of it.
    if (period.days !== "1")
      return formatDate(new Date(since + (point + 0.5) * step), language);
    return new Date(since + point * step).toLocaleTimeString(language, {
      timeStyle: "short",
      hourCycle: "h23",
    });
  }

  return (
    <Section title={t("trend")} description={t("trendHint")}>
      <QueryState
        inline
        query={query}
        skeleton={<Skeleton variant="rounded" height={225} />}
      >
        {({ alerts, trend, updated_at }) => {
          if (alerts === 0)
            return <Typography color="textSecondary">{t("quiet")}</Typography>;
          const now = Date.parse(updated_at);
          const begun = trend.filter((_, point) => since + point * step <= now);
          return (
            <TrendChart
              label={t("trend")}
              points={begun.map((_, point) => nameOf(point))}
              series={VULNERABILITY_SEVERITIES.toReversed().map((severity) => ({
                label: SEVERITY_LABELS[severity][language],
                tone: SEVERITY_TONES[severity],
                values: begun.map((counts) => counts[severity]),
              }))}
            />
          );
        }}
      </QueryState>
    </Section>
  );
}

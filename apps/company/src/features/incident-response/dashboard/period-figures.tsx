import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import type { Median } from "@ronda/contract";
import { ALERT_STATUSES, DASHBOARD_PERIODS } from "@ronda/domain";
import {
  DateTime,
  NoValue,
  Stat,
  Stats,
  useFormatNumber,
  useLanguage,
  useNow,
} from "@ronda/ui";
import { formatElapsed, PeriodPicker, useChoice } from "@ronda/views";
import { AlertTrend } from "./alert-trend";
import { EACH_MINUTE, useFigures } from "./endpoints";
import { OwnMap } from "./own-map";
import { periodOf } from "./period";
import { useTexts } from "./texts";
import { TopLists } from "./top-lists";

const HANDLED = ALERT_STATUSES.filter((status) => status !== "new");

export function PeriodFigures({ hasAlerts }: { hasAlerts: boolean }) {
  const t = useTexts();
  const language = useLanguage();
  const formatNumber = useFormatNumber();
  const [days, setDays] = useChoice("days", DASHBOARD_PERIODS, "7");
  const period = periodOf(days, useNow());
  const query = useFigures(
    { query: { ...period.query, points: period.points } },
    EACH_MINUTE,
  );
  const figures = query.currentData;

  const timeOf = ({ seconds }: Median) =>
    seconds === null ? <NoValue /> : formatElapsed(seconds, language);
  const basisOf = (name: "acknowledge" | "resolve") => {
    if (!figures) return undefined;
    const { count } = figures[name];
    return count > 0
      ? t(`${name}Basis`, { count, number: formatNumber(count) })
      : t(`${name}None`);
  };

  return (
    <>
      <Box
        sx={{ display: "flex", flexWrap: "wrap", alignItems: "end", gap: 1.5 }}
      >
        <Box sx={{ flex: "1 1 240px" }}>
          <Typography variant="h2">{t("figures")}</Typography>
          <Typography variant="body2" color="textSecondary">
            {figures ? (
              <>
                {t("updated")} <DateTime value={figures.updated_at} />
              </>
            ) : (
              t("eachMinute")
            )}
          </Typography>
        </Box>
        <PeriodPicker
          periods={DASHBOARD_PERIODS}
          value={days}
          onChange={setDays}
        />
      </Box>
      <Stats>
        <Stat
          label={t("alerts")}
          query={query}
          value={({ alerts }) => alerts}
          hint={t("alertsHint")}
          to={period.alertsPath()}
        />
        <Stat
          label={t("acknowledge")}
          query={query}
          value={({ acknowledge }) => timeOf(acknowledge)}
          hint={basisOf("acknowledge")}
          to={period.alertsPath({ status: HANDLED })}
        />
        <Stat
          label={t("resolve")}
          query={query}
          value={({ resolve }) => timeOf(resolve)}
          hint={basisOf("resolve")}
          to={period.closedPath}
        />
      </Stats>
      {hasAlerts && (
        <>
          <AlertTrend period={period} query={query} />
          <TopLists period={period} query={query} />
          <OwnMap period={period} />
        </>
      )}
    </>
  );
}

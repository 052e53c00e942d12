import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Skeleton from "@mui/material/Skeleton";
import { useUser } from "@ronda/auth";
import { isAdmin, namesOf } from "@ronda/domain";
import {
  EmptyState,
  formatDate,
  formatDayRange,
  limitDayRange,
  listPath,
  QueryState,
  Section,
  timesOf,
  TrendChart,
  useFormatNumber,
  useLanguage,
  type DayRange,
} from "@ronda/ui";
import { Link } from "react-router-dom";
import { useGrowth } from "./endpoints";
import { GROWTH_LISTS } from "./links";
import { useTexts } from "./texts";

export function GrowthCharts(props: { range: DayRange; days: number }) {
  const { range, days } = props;
  const t = useTexts();
  const language = useLanguage();
  const formatNumber = useFormatNumber();
  const seesFindings = isAdmin(useUser().role);
  const date = [formatDayRange(range)];
  const { from, to } = timesOf(date);
  const query = useGrowth({ query: { since: from, until: to, days } });
  const upTo = (point: number) => limitDayRange(range, point + 1);
  const points = Array.from({ length: days }, (_, at) =>
    formatDate(new Date(`${upTo(at).to}T12:00`), language),
  );
  const names = namesOf(GROWTH_LISTS).filter(
    (name) => seesFindings || name !== "findings",
  );

  return (
    <Box
      sx={{
        display: "grid",
        gridTemplateColumns: {
          md: "1fr 1fr",
          lg: `repeat(${seesFindings ? 2 : 3}, 1fr)`,
        },
        gap: 2,
      }}
    >
      {names.map((name) => {
        const title = t(`growth.${name}`);
        const growth = query.currentData?.[name];
        const added = growth && t("added", { n: formatNumber(growth.count) });
        return (
          <Section
            key={name}
            title={title}
            actions={
              added && (
                <Button
                  component={Link}
                  to={listPath(GROWTH_LISTS[name], { date })}
                  size="small"
                  aria-label={`${title} ${added}`}
                  sx={{ my: -0.625, mr: -1 }}
                >
                  {added}
                </Button>
              )
            }
          >
            <QueryState
              inline
              query={query}
              skeleton={<Skeleton variant="rounded" height={226} />}
            >
              {() =>
                growth?.count ? (
                  <TrendChart
                    label={title}
                    points={points}
                    series={[
                      {
                        label: t("soFar"),
                        tone: "primary",
                        values: runningTotals(growth.by_day),
                        pathAt: (at) =>
                          listPath(GROWTH_LISTS[name], {
                            date: [formatDayRange(upTo(at))],
                          }),
                      },
                    ]}
                  />
                ) : (
                  <EmptyState title={t("noneAdded")} />
                )
              }
            </QueryState>
          </Section>
        );
      })}
    </Box>
  );
}

function runningTotals(counts: number[]) {
  let total = 0;
  return counts.map((count) => (total += count));
}

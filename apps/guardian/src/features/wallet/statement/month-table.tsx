import Box from "@mui/material/Box";
import Card from "@mui/material/Card";
import type { YearlyStatement } from "@ronda/contract";
import {
  EmptyState,
  Money,
  NoValue,
  ResponsiveTable,
  RowTitle,
  Section,
  useLanguage,
  type Column,
} from "@ronda/ui";
import { useTexts } from "./texts";

const MOVEMENTS = [
  "rewards",
  "bonuses",
  "engagement_fees",
  "withheld",
  "adjustments",
  "paid_out",
] as const;

type Row = YearlyStatement["months"][number] & { title: string };

/** The months in which something moved, then the year. A column of zeros is left out. */
export function MonthTable({ statement }: { statement: YearlyStatement }) {
  const t = useTexts();
  const { year } = statement;
  const { format } = new Intl.DateTimeFormat(useLanguage(), { month: "long" });
  const months = statement.months
    .map((month, index) => ({ ...month, title: format(new Date(year, index)) }))
    .filter((month) => MOVEMENTS.some((name) => month[name] !== 0));

  if (months.length === 0) {
    return (
      <Card>
        <EmptyState title={t("empty", { year })} description={t("emptyHint")} />
      </Card>
    );
  }

  const columns = MOVEMENTS.filter((name) =>
    months.some((month) => month[name] !== 0),
  ).map((name): Column<Row> => ({
    id: name,
    header: t(name),
    align: "right",
    cell: (row) => (row[name] ? <Money amount={row[name]} /> : <NoValue />),
  }));

  return (
    <Section flush title={t("byMonth")} description={t("byMonthHint")}>
      <Box
        sx={{
          overflowX: "auto",
          "& :is(tbody tr, li):last-child": { bgcolor: "background.subtle" },
          "& tbody tr:last-child td": { fontWeight: 600 },
        }}
      >
        <ResponsiveTable<Row>
          label={t("byMonth")}
          columns={[
            {
              id: "month",
              header: t("month"),
              minWidth: 140,
              cell: ({ title }) => <RowTitle title={title} />,
            },
            ...columns,
          ]}
          rows={[...months, { ...statement, title: t("total", { year }) }]}
          rowKey={({ title }) => title}
        />
      </Box>
    </Section>
  );
}

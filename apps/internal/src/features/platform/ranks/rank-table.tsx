import type { listRanks, ResponseOf } from "@ronda/contract";
import { ResponsiveTable, RowTitle, useFormatNumber } from "@ronda/ui";
import { useTexts } from "./texts";

export function RankTable(props: {
  ranks: ResponseOf<typeof listRanks>["rank"];
}) {
  const t = useTexts();
  const formatNumber = useFormatNumber();

  return (
    <ResponsiveTable
      label={t("ranks")}
      rows={props.ranks}
      rowKey={(rank) => rank.name}
      columns={[
        {
          id: "name",
          header: t("name"),
          cell: (rank) => <RowTitle title={rank.name} />,
        },
        {
          id: "min_point",
          header: t("from"),
          align: "right",
          cell: (rank) => formatNumber(rank.min_point),
        },
        {
          id: "guardian_count",
          header: t("guardians"),
          align: "right",
          minWidth: 140,
          cell: (rank) => formatNumber(rank.guardian_count),
        },
      ]}
    />
  );
}

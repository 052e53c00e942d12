import Radar from "@mui/icons-material/RadarRounded";
import type { ScanActivity } from "@ronda/contract";
import { DataTable, RowTitle, useLanguage, type Column } from "@ronda/ui";
import {
  LIVE,
  scanSource,
  useFollowing,
  useRunColumns,
  useScanList,
} from "@ronda/views";
import { useActivity } from "./endpoints";
import { useTexts } from "./texts";

/** For finance, who see that scans run and not what they are of. */
export function ActivityTable() {
  const t = useTexts();
  const language = useLanguage();
  const { list, query } = useScanList();
  const activity = useActivity({ query }, LIVE);
  useFollowing(activity, activity.data?.activity);

  const company: Column<ScanActivity> = {
    id: "company",
    header: t("company"),
    cell: (row) => (
      <RowTitle title={row.company.name} caption={scanSource(row, language)} />
    ),
  };

  return (
    <DataTable
      label={t("scans")}
      searchLabel={t("search")}
      list={list}
      query={activity}
      rows={(data) => data.activity}
      columns={[company, ...useRunColumns()]}
      empty={{ icon: <Radar />, title: t("none"), description: t("noneHint") }}
    />
  );
}

import { DataTable, type EmptyStateProps } from "@ronda/ui";
import { useTexts } from "./texts";
import { useFindingColumns } from "./use-finding-columns";
import { useFindingList, type FindingListOptions } from "./use-finding-list";

interface FindingTableProps extends FindingListOptions {
  empty: EmptyStateProps;
}

export function FindingTable({ empty, ...options }: FindingTableProps) {
  const t = useTexts();

  return (
    <DataTable
      {...useFindingList(options)}
      label={t("findings")}
      searchLabel={t("search")}
      columns={useFindingColumns("full")}
      rows={(data) => data.bugbountyprogramreport}
      empty={empty}
    />
  );
}

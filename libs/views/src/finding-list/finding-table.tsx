import { DataTable, type EmptyStateProps } from "@ronda/ui";
import { ExportMenu } from "./export-menu";
import { useTexts } from "./texts";
import { useFindingColumns } from "./use-finding-columns";
import { useFindingList, type FindingListOptions } from "./use-finding-list";

interface FindingTableProps extends FindingListOptions {
  empty: EmptyStateProps;
}

export function FindingTable({ empty, fixed, defaultSort }: FindingTableProps) {
  const t = useTexts();
  // Assignees are shown, and so chosen, in the queue.
  const { list, query, asked } = useFindingList({
    fixed: { assignee: [], ...fixed },
    defaultSort,
  });

  return (
    <DataTable
      list={list}
      query={query}
      label={t("findings")}
      searchLabel={t("search")}
      actions={
        <ExportMenu asked={asked} disabled={query.currentData?.count === 0} />
      }
      columns={useFindingColumns()}
      rows={(data) => data.bugbountyprogramreport}
      empty={empty}
    />
  );
}

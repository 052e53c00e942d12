import Card from "@mui/material/Card";
import {
  PagedList,
  ResponsiveTable,
  type EmptyStateProps,
  type ListState,
  type Paging,
} from "@ronda/ui";
import { useVulnerabilities } from "../endpoints";
import { useTexts } from "../texts";
import { SelectionBar } from "./selection-bar";
import { useColumns } from "./use-columns";
import { useSelection } from "./use-selection";
import type { Asked } from "./use-vulnerability-list";

export interface RowsProps {
  asked: Asked;
  empty: EmptyStateProps;
  namesProject: boolean;
  paging: Paging;
  /** Without it, the worst come first. */
  sorting?: ListState;
}

/** A page of vulnerabilities, with whatever the reader may do to those ticked. */
export function Rows({
  asked,
  empty,
  namesProject,
  paging,
  sorting,
}: RowsProps) {
  const { page, limit } = paging;
  const t = useTexts();
  const query = useVulnerabilities({
    query: { ...asked, page, limit, sort: sorting?.sort },
  });
  const selection = useSelection(asked, query.data);
  const columns = useColumns(selection, namesProject);

  return (
    <PagedList list={paging} query={query} empty={empty}>
      {(data) => (
        <Card>
          {selection.isOffered && <SelectionBar selection={selection} />}
          <ResponsiveTable
            label={t("vulnerabilities")}
            list={sorting}
            columns={columns}
            rows={data.vulnerability}
            rowKey={(row) => row._id}
          />
        </Card>
      )}
    </PagedList>
  );
}

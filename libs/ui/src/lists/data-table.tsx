import Card from "@mui/material/Card";
import Stack from "@mui/material/Stack";
import type { ReactNode } from "react";
import { useIsPhone } from "../theme";
import type { Column } from "./column";
import { FilterBar } from "./filter-bar";
import { PagedList, type PagedListProps } from "./paged-list";
import { ResponsiveTable } from "./responsive-table";
import type { ListState } from "./use-list-state";

interface DataTableProps<Data, Row> extends Pick<
  PagedListProps<Data>,
  "query" | "empty"
> {
  list: ListState;
  label: string;
  searchLabel?: string;
  /** Buttons that act on the list as it is filtered. */
  actions?: ReactNode;
  /** Above the rows, such as a `TickBar`. */
  head?: ReactNode;
  columns: Column<Row>[];
  /** Finds the rows in the server's answer. */
  rows: (data: Data) => Row[];
}

/** A server-paged table with its search and filters. `useListState` gives `list`. */
export function DataTable<
  Data extends { count: number },
  Row extends { _id: string },
>(props: DataTableProps<Data, Row>) {
  const { list, query, empty, label, searchLabel, columns, rows } = props;
  const isPhone = useIsPhone();

  return (
    <Stack spacing={2} useFlexGap>
      <FilterBar
        list={list}
        searchLabel={searchLabel}
        sortMenu={isPhone}
        actions={props.actions}
      />
      <PagedList list={list} query={query} empty={empty}>
        {(data) => (
          <Card>
            {props.head}
            <ResponsiveTable
              label={label}
              list={list}
              columns={columns}
              rows={rows(data)}
              rowKey={(row) => row._id}
            />
          </Card>
        )}
      </PagedList>
    </Stack>
  );
}

import Table from "@mui/material/Table";
import TableBody from "@mui/material/TableBody";
import TableCell from "@mui/material/TableCell";
import TableHead from "@mui/material/TableHead";
import TableRow from "@mui/material/TableRow";
import TableSortLabel from "@mui/material/TableSortLabel";
import { useIsPhone } from "../theme";
import type { Column, RowsProps } from "./column";
import { nextSort, parseSort } from "./list-params";
import { RowCards } from "./row-cards";
import type { ListState } from "./use-list-state";

/** Rows that are all at hand: a table, or stacked cards on a phone. */
export function ResponsiveTable<Row>(
  props: RowsProps<Row> & { list?: ListState },
) {
  const { label, columns, rows, rowKey, list } = props;
  if (useIsPhone()) return <RowCards {...props} />;

  return (
    <Table aria-label={label} sx={{ "& th:first-of-type": { width: "100%" } }}>
      <TableHead>
        <TableRow>
          {columns.map((column) => (
            <HeadCell key={column.id} column={column} list={list} />
          ))}
        </TableRow>
      </TableHead>
      <TableBody>
        {rows.map((row) => (
          <TableRow
            key={rowKey(row)}
            sx={{
              position: "relative",
              "&:has(a):hover": { bgcolor: "action.hover" },
              "&:last-child td": { border: 0 },
            }}
          >
            {columns.map((column) => (
              <TableCell
                key={column.id}
                align={column.align}
                sx={layoutOf(column)}
              >
                {column.cell(row)}
              </TableCell>
            ))}
          </TableRow>
        ))}
      </TableBody>
    </Table>
  );
}

function layoutOf<Row>({ showFrom, minWidth }: Column<Row>) {
  return {
    minWidth,
    display: showFrom && { xs: "none", [showFrom]: "table-cell" },
  };
}

function HeadCell<Row>({
  column,
  list,
}: {
  column: Column<Row>;
  list?: ListState;
}) {
  const sort = list?.sorts.find(({ field }) => field === column.id);
  const current = parseSort(list?.sort ?? "");
  const active = current.field === column.id;
  const descending = active ? current.descending : !sort?.ascendingFirst;
  const direction = descending ? "desc" : "asc";

  return (
    <TableCell
      align={column.align}
      sortDirection={active && direction}
      sx={layoutOf(column)}
    >
      {list && sort ? (
        <TableSortLabel
          active={active}
          direction={direction}
          onClick={() => list.update({ sort: nextSort(list.sort, sort) })}
        >
          {column.header}
        </TableSortLabel>
      ) : (
        column.header
      )}
    </TableCell>
  );
}

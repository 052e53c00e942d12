import Button from "@mui/material/Button";
import Card from "@mui/material/Card";
import Dialog from "@mui/material/Dialog";
import DialogActions from "@mui/material/DialogActions";
import DialogContent from "@mui/material/DialogContent";
import DialogTitle from "@mui/material/DialogTitle";
import { useState, type ReactNode } from "react";
import { PlainText } from "../display";
import type { Column } from "./column";
import { DEFAULT_PAGE_SIZE } from "./list-params";
import { PagedList, type PagedListProps, type Paging } from "./paged-list";
import { ResponsiveTable } from "./responsive-table";
import { useTexts } from "./texts";

/** A dialog's page stays out of the address, which is the list's behind it. */
export function useDialogPaging(): Paging & { offset: number } {
  const [{ page, limit }, setPlace] = useState({
    page: 1,
    limit: DEFAULT_PAGE_SIZE,
  });

  return {
    page,
    limit,
    offset: limit * (page - 1),
    update: (change) =>
      setPlace({ page: change.page ?? 1, limit: change.limit ?? limit }),
  };
}

interface DialogTableProps<Data, Row> extends Pick<
  PagedListProps<Data>,
  "query" | "empty"
> {
  title: string;
  /** From `useDialogPaging`, whose `limit` and `offset` the query is asked with. */
  paging: Paging;
  columns: Column<Row>[];
  /** Finds the rows in the server's answer. */
  rows: (data: Data) => Row[];
  onClose: () => void;
  /** Shown above the table. */
  children?: ReactNode;
}

/** A server-paged table in a dialog, which is open while it is mounted. */
export function DialogTable<
  Data extends { count: number },
  Row extends { _id: string },
>(props: DialogTableProps<Data, Row>) {
  const { title, paging, query, empty, columns, rows, onClose } = props;
  const t = useTexts();

  return (
    <Dialog open onClose={onClose} maxWidth="md" fullWidth>
      <DialogTitle>
        <PlainText>{title}</PlainText>
      </DialogTitle>
      <DialogContent tabIndex={0} sx={{ "& > * + *": { mt: 2 } }}>
        {props.children}
        <PagedList list={paging} query={query} empty={empty}>
          {(data) => (
            <Card>
              <ResponsiveTable
                label={title}
                columns={columns}
                rows={rows(data)}
                rowKey={(row) => row._id}
              />
            </Card>
          )}
        </PagedList>
      </DialogContent>
      <DialogActions>
        <Button variant="outlined" onClick={onClose}>
          {t("close")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

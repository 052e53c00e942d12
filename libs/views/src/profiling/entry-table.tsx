import Card from "@mui/material/Card";
import Stack from "@mui/material/Stack";
import { fetchFile } from "@ronda/api-client";
import { exportProfilingEntries, type ProfilingSummary } from "@ronda/contract";
import type { ProfilingStatus } from "@ronda/domain";
import {
  FilterBar,
  PagedList,
  ResponsiveTable,
  useIsPhone,
  type EmptyStateProps,
} from "@ronda/ui";
import { SheetMenu } from "../sheets";
import { useEntryActions } from "./actions/use-entry-actions";
import { SelectionBar } from "./selection-bar";
import { useTexts } from "./texts";
import { useEntryColumns } from "./use-entry-columns";
import { useEntryList } from "./use-entry-list";
import { useSelection } from "./use-selection";

interface EntryTableProps {
  summary: ProfilingSummary;
  /** Without it, the table has every status, and a filter for them. */
  status?: ProfilingStatus;
  empty: EmptyStateProps;
}

/** A program's entries, with whatever the reader may do to one or to several. */
export function EntryTable({ summary, status, empty }: EntryTableProps) {
  const { _id: id } = summary.program;
  const t = useTexts();
  const { list, query, asked } = useEntryList(id, status);
  const listed = query.data?.entry ?? [];
  const selection = useSelection(listed);
  const actions = useEntryActions(id, () => selection.set([]));
  const columns = useEntryColumns({ listed, selection, actions, status });

  return (
    <Stack spacing={2} useFlexGap>
      <FilterBar
        list={list}
        searchLabel={t("search")}
        sortMenu={useIsPhone()}
        actions={
          summary.allowed_actions.includes("export") && (
            <SheetMenu
              size="small"
              disabled={query.currentData?.count === 0}
              name={t("fileName")}
              fetch={(format) =>
                fetchFile(exportProfilingEntries, {
                  params: { id },
                  query: { ...asked, format },
                })
              }
            />
          )
        }
      />
      <PagedList list={list} query={query} empty={empty}>
        {(data) => (
          <Card>
            <SelectionBar selection={selection} actions={actions} />
            <ResponsiveTable
              label={t("entries")}
              list={list}
              columns={columns}
              rows={data.entry}
              rowKey={(entry) => entry._id}
            />
          </Card>
        )}
      </PagedList>
      {actions.dialog}
    </Stack>
  );
}

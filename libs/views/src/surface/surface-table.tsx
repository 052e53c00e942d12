import Radar from "@mui/icons-material/RadarRounded";
import Card from "@mui/material/Card";
import Stack from "@mui/material/Stack";
import Typography from "@mui/material/Typography";
import { SURFACE_SOURCES, SURFACE_STATES, writeFilters } from "@ronda/contract";
import {
  FilterBar,
  PagedList,
  ResponsiveTable,
  useIsPhone,
  useListState,
} from "@ronda/ui";
import { useTicks } from "../triage/bulk/use-ticks";
import { useSurface } from "./endpoints";
import { SelectionBar } from "./selection-bar";
import { useTexts } from "./texts";
import { useSurfaceColumns } from "./use-surface-columns";

/** The host names and open services that a project's scans have seen. */
export function SurfaceTable({ project }: { project: string }) {
  const t = useTexts();
  const { list, query } = useSurfaceList(project);
  const rows = (query.currentData ?? query.data)?.surface ?? [];
  const proposals = rows.filter((row) => row.allowed_actions.length > 0);
  const ticks = useTicks(proposals);
  const hasProposals = proposals.length > 0;
  const columns = useSurfaceColumns(project, hasProposals ? ticks : undefined);

  return (
    <Stack spacing={2} useFlexGap>
      <FilterBar
        list={list}
        searchLabel={t("search")}
        sortMenu={useIsPhone()}
      />
      {proposals.some((row) => !row.is_owned) && (
        <Typography variant="body2" color="textSecondary">
          {t("hint")}
        </Typography>
      )}
      <PagedList
        list={list}
        query={query}
        empty={{
          icon: <Radar />,
          title: t("empty"),
          description: t("emptyHint"),
        }}
      >
        {({ surface }) => (
          <Card>
            {hasProposals && (
              <SelectionBar
                project={project}
                listed={proposals}
                ticks={ticks}
              />
            )}
            <ResponsiveTable
              label={t("surface")}
              list={list}
              columns={columns}
              rows={surface}
              rowKey={(row) => row._id}
            />
          </Card>
        )}
      </PagedList>
    </Stack>
  );
}

function useSurfaceList(id: string) {
  const t = useTexts();
  const list = useListState({
    filters: [
      {
        field: "state",
        type: "selectmultiple",
        label: t("state"),
        options: SURFACE_STATES.map((value) => ({ value, label: t(value) })),
      },
      {
        field: "source",
        type: "selectmultiple",
        label: t("source"),
        options: SURFACE_SOURCES.map((value) => ({ value, label: t(value) })),
      },
    ],
    sorts: [
      { field: "state", label: t("state"), ascendingFirst: true },
      { field: "name", label: t("name"), ascendingFirst: true },
      { field: "last_seen_at", label: t("lastSeen") },
    ],
    defaultSort: "state",
  });
  const { page, limit, sort, search, values } = list;
  const query = { page, limit, sort, search, q: writeFilters(values) };
  return { list, query: useSurface({ params: { id }, query }) };
}

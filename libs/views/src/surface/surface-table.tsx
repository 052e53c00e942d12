import Radar from "@mui/icons-material/RadarRounded";
import Stack from "@mui/material/Stack";
import Typography from "@mui/material/Typography";
import { SURFACE_SOURCES, SURFACE_STATES, writeFilters } from "@ronda/contract";
import {
  DataTable,
  RowActions,
  TickBar,
  useListState,
  useTicks,
} from "@ronda/ui";
import { useSurface } from "./endpoints";
import { useTexts } from "./texts";
import { useAnswers } from "./use-answers";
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
  const answers = useAnswers(project, ticks.rows, () => ticks.set([]));

  return (
    <Stack spacing={2} useFlexGap>
      {proposals.some((row) => !row.is_owned) && (
        <Typography variant="body2" color="textSecondary">
          {t("hint")}
        </Typography>
      )}
      <DataTable
        list={list}
        query={query}
        label={t("surface")}
        searchLabel={t("search")}
        head={
          hasProposals && (
            <TickBar listed={proposals} ticks={ticks}>
              <RowActions
                subject={t("ticked", { count: ticks.rows.length })}
                actions={answers}
              />
            </TickBar>
          )
        }
        columns={columns}
        rows={(data) => data.surface}
        empty={{
          icon: <Radar />,
          title: t("empty"),
          description: t("emptyHint"),
        }}
      />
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

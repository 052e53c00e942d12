import Add from "@mui/icons-material/AddRounded";
import Button from "@mui/material/Button";
import Card from "@mui/material/Card";
import Stack from "@mui/material/Stack";
import Typography from "@mui/material/Typography";
import { MAX_PAGE_SIZE, writeFilters, type Incident } from "@ronda/contract";
import {
  CASEWORK_LIMITS,
  TIMELINE_KIND_LABELS,
  TIMELINE_KINDS,
} from "@ronda/domain";
import {
  EmptyState,
  FilterBar,
  optionsOf,
  QueryState,
  RowsSkeleton,
  useLanguage,
  useListState,
} from "@ronda/ui";
import { useState } from "react";
import { useTimeline } from "../endpoints";
import { CommentForm } from "./comment-form";
import { EntryList } from "./entry-list";
import { EventDialog } from "./event-dialog";
import { useTexts } from "./texts";

export function TimelineTab({ incident }: { incident: Incident }) {
  const { _id: id, allowed_actions: allowed } = incident;
  const t = useTexts();
  const [isAdding, setAdding] = useState(false);
  const list = useListState({
    filters: [
      {
        field: "kind",
        type: "selectmultiple",
        label: t("show"),
        options: optionsOf(TIMELINE_KINDS, TIMELINE_KIND_LABELS, useLanguage()),
      },
    ],
    sorts: [
      { field: "occurred_at", label: t("happened") },
      { field: "recorded_at", label: t("recorded") },
    ],
    defaultSort: "-occurred_at",
  });
  const query = useTimeline({
    params: { id },
    query: {
      limit: MAX_PAGE_SIZE,
      sort: list.sort,
      q: writeFilters(list.values),
    },
  });
  const pages = query.currentData?.pages ?? [];
  const entries = pages.flatMap(({ entry }) => entry);

  return (
    <Stack spacing={2}>
      {allowed.includes("annotate") && <CommentForm incident={id} />}
      <FilterBar
        list={list}
        actions={
          allowed.includes("respond") && (
            <Button
              size="small"
              variant="outlined"
              startIcon={<Add />}
              onClick={() => setAdding(true)}
            >
              {t("addEvent")}
            </Button>
          )
        }
      />
      <Card>
        <QueryState query={query} skeleton={<RowsSkeleton />}>
          {() =>
            entries.length > 0 ? (
              <EntryList
                entries={entries}
                order={
                  list.sort.endsWith("recorded_at")
                    ? "recorded_at"
                    : "occurred_at"
                }
              />
            ) : (
              <EmptyState
                title={t("none")}
                action={
                  <Button variant="outlined" onClick={list.widen}>
                    {t("showAll")}
                  </Button>
                }
              />
            )
          }
        </QueryState>
      </Card>
      {query.hasNextPage && (
        <Button
          variant="outlined"
          loading={query.isFetchingNextPage}
          onClick={() => query.fetchNextPage()}
          sx={{ alignSelf: "center" }}
        >
          {t("more")}
        </Button>
      )}
      {!!pages[0]?.alerts_left_out && (
        <Typography variant="body2" color="textSecondary">
          {t("alertsLeftOut", { shown: CASEWORK_LIMITS.sightings })}
        </Typography>
      )}
      {isAdding && (
        <EventDialog incident={id} onClose={() => setAdding(false)} />
      )}
    </Stack>
  );
}

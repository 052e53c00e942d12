import { writeFilters } from "@ronda/contract";
import { spanFilters, useListState, type FilterValues } from "@ronda/ui";
import { useFindingRows } from "./endpoints";
import { useTexts } from "./texts";
import {
  useFindingFilters,
  type FindingFilterName,
} from "./use-finding-filters";

export interface FindingListOptions {
  /** Filters that the page sets, and that the reader is therefore not offered. */
  fixed?: Partial<Record<FindingFilterName, string[]>>;
  defaultSort?: string;
}

/** The findings that the address asks for, with the state that changes it. */
export function useFindingList({
  fixed = {},
  defaultSort = "-status_changed_at",
}: FindingListOptions = {}) {
  const t = useTexts();
  const list = useListState({
    filters: useFindingFilters(Object.keys(fixed) as FindingFilterName[]),
    sorts: [
      { field: "status_changed_at", label: t("updated") },
      { field: "submitted_at", label: t("submitted") },
      { field: "due_at", label: t("due"), ascendingFirst: true },
      { field: "cvss_score", label: t("severity") },
      { field: "status", label: t("status"), ascendingFirst: true },
      { field: "title", label: t("title"), ascendingFirst: true },
    ],
    defaultSort,
  });
  const { page, limit, sort, search } = list;
  const chosen: FilterValues = { ...list.values, ...fixed };
  const { date, resolved, open, ...values } = chosen;
  const q = writeFilters({
    ...values,
    ...spanFilters("submitted", date),
    ...spanFilters("resolved", resolved),
    ...spanFilters("open", open),
  });
  const asked = { sort, search, q };

  return {
    list,
    asked,
    query: useFindingRows({ query: { ...asked, page, limit } }),
  };
}

import { writeFilters } from "@ronda/contract";
import {
  FAILED_SCAN_DAYS,
  SCAN_ENGINE_LABELS,
  SCAN_ENGINES,
  SCAN_KIND_LABELS,
  SCAN_KINDS,
  SCAN_STATUS_LABELS,
  SCAN_STATUSES,
} from "@ronda/domain";
import { optionsOf, useLanguage, useListState, type Filter } from "@ronda/ui";
import { useTexts } from "../texts";

/** A list of scans as the address has it, and the query that asks for that. */
export function useScanList(more: Filter[] = [], fixed?: { project: string }) {
  const t = useTexts();
  const language = useLanguage();
  const list = useListState({
    filters: [
      {
        field: "status",
        type: "selectmultiple",
        label: t("status"),
        options: optionsOf(SCAN_STATUSES, SCAN_STATUS_LABELS, language),
      },
      {
        field: "engine",
        type: "selectmultiple",
        label: t("engine"),
        options: optionsOf(SCAN_ENGINES, SCAN_ENGINE_LABELS, language),
      },
      {
        field: "kind",
        type: "select",
        label: t("kind"),
        options: optionsOf(SCAN_KINDS, SCAN_KIND_LABELS, language),
      },
      {
        field: "recently_failed",
        type: "checkbox",
        label: t("recentlyFailed", { days: FAILED_SCAN_DAYS }),
      },
      ...more,
    ],
    sorts: [{ field: "created_at", label: t("queuedAt") }],
    defaultSort: "-created_at",
  });
  const { page, limit, sort, search, values } = list;
  const q = writeFilters({ ...values, ...fixed });
  return { list, query: { page, limit, sort, search, q } };
}

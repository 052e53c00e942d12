import { writeFilters } from "@ronda/contract";
import {
  PROFILING_KIND_LABELS,
  PROFILING_KINDS,
  PROFILING_STATUS_LABELS,
  PROFILING_STATUSES,
  RISKS,
  SEVERITY_LABELS,
  type ProfilingStatus,
} from "@ronda/domain";
import { optionsOf, useLanguage, useListState } from "@ronda/ui";
import { useEntries } from "./endpoints";
import { useTexts } from "./texts";

/** With a `status`, the list holds only that, and the highest risk comes first. */
export function useEntryList(programId: string, status?: ProfilingStatus) {
  const t = useTexts();
  const language = useLanguage();
  const choices = {
    kind: optionsOf(PROFILING_KINDS, PROFILING_KIND_LABELS, language),
    risk: optionsOf(RISKS.toReversed(), SEVERITY_LABELS, language),
    status: optionsOf(PROFILING_STATUSES, PROFILING_STATUS_LABELS, language),
  };
  const list = useListState({
    filters: (["kind", "risk", "status"] as const)
      .filter((field) => field !== "status" || !status)
      .map((field) => ({
        field,
        type: "selectmultiple",
        label: t(field),
        options: choices[field],
      })),
    sorts: [
      { field: "value", label: t("entry"), ascendingFirst: true },
      { field: "risk", label: t("risk") },
      { field: "created_at", label: t("reported") },
    ],
    defaultSort: status ? "-risk" : "-created_at",
  });
  const { page, limit, sort, search, values } = list;
  const asked = { sort, search, q: writeFilters({ status, ...values }) };
  const query = useEntries({
    params: { id: programId },
    query: { ...asked, page, limit },
  });

  return { list, query, asked };
}

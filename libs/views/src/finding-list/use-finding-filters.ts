import { Id, type InputOf, type listFindings } from "@ronda/contract";
import { useCan, useUser } from "@ronda/auth";
import {
  FINDING_STATUS_LABELS,
  FINDING_STATUSES,
  SEVERITIES,
  SEVERITY_LABELS,
} from "@ronda/domain";
import { optionsOf, useLanguage, type Filter } from "@ronda/ui";
import { skipToken } from "@ronda/api-client";
import { useState } from "react";
import { useProgramRows } from "../programs/endpoints";
import { useAssigneeFilter } from "../triage/assignee/use-assignee-filter";
import { useTexts } from "./texts";

/** The list's own filters, with one `date` for both ends of the range. */
export type FindingFilterName =
  | Exclude<
      keyof InputOf<typeof listFindings>["query"]["q"],
      `submitted_${string}`
    >
  | "date";

const MAX_DAYS = 366;
const PROGRAM_CHOICES = 50;

export function useFindingFilters(fixed: FindingFilterName[] = []): Filter[] {
  const t = useTexts();
  const language = useLanguage();
  const isGuardian = useUser().role === "guardian";
  const without = [
    ...fixed,
    ...(useCan()("program:read") ? [] : ["program"]),
    ...(isGuardian ? ["assignee", "overdue"] : ["needs_info", "offered"]),
  ];
  const statuses = FINDING_STATUSES.filter(
    (status) => isGuardian || status !== "draft",
  );

  const filters: Filter[] = [
    {
      field: "status",
      type: "selectmultiple",
      label: t("status"),
      options: optionsOf(statuses, FINDING_STATUS_LABELS, language),
    },
    {
      field: "severity",
      type: "selectmultiple",
      label: t("severity"),
      options: optionsOf(SEVERITIES.toReversed(), SEVERITY_LABELS, language),
    },
    useProgramFilter(without.includes("program")),
    useAssigneeFilter(without.includes("assignee")),
    { field: "date", type: "daterange", label: t("date"), maxDays: MAX_DAYS },
    { field: "waiting", type: "checkbox", label: t("waiting") },
    { field: "needs_info", type: "checkbox", label: t("needsInfo") },
    { field: "offered", type: "checkbox", label: t("offered") },
    { field: "overdue", type: "checkbox", label: t("overdue") },
  ];
  return filters.filter(({ field }) => !without.includes(field));
}

export function useProgramFilter(skip: boolean): Filter {
  const t = useTexts();
  const [search, onSearch] = useState("");
  const query = useProgramRows(
    skip
      ? skipToken
      : { query: { search, sort: "name", limit: PROGRAM_CHOICES } },
  );
  const programs = query.data?.bugbountyprogram ?? [];

  return {
    field: "program",
    type: "select",
    label: t("program"),
    options: programs.map(({ _id, name }) => ({ value: _id, label: name })),
    remote: {
      accepts: (id) => Id.safeParse(id).success,
      search,
      onSearch,
      query,
    },
  };
}

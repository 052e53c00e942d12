import { Id, type InputOf, type listFindings } from "@ronda/contract";
import { useCan, useUser } from "@ronda/auth";
import {
  FINDING_STATUS_LABELS,
  FINDING_STATUSES,
  RESOLUTION_LABELS,
  RESOLUTIONS,
  SEVERITIES,
  SEVERITY_LABELS,
} from "@ronda/domain";
import { optionsOf, useLanguage, type Filter } from "@ronda/ui";
import { skipToken } from "@ronda/api-client";
import { useState } from "react";
import { useSearchParams } from "react-router-dom";
import { useProgramRows } from "../programs/endpoints";
import { useAssigneeFilter } from "../triage/assignee/use-assignee-filter";
import { useTexts } from "./texts";

/** The list's own filters, with one name for both ends of each range. */
export type FindingFilterName =
  | Exclude<
      keyof InputOf<typeof listFindings>["query"]["q"],
      `${string}_${"from" | "to"}`
    >
  | "date"
  | "resolved"
  | "open";

const MAX_DAYS = 366;
const PROGRAM_CHOICES = 50;

/** These would crowd the bar, so they show only when a link has set them. */
const LINKED_ONLY = ["resolution", "resolved", "open"];

export function useFindingFilters(fixed: FindingFilterName[] = []): Filter[] {
  const t = useTexts();
  const language = useLanguage();
  const isGuardian = useUser().role === "guardian";
  const [address] = useSearchParams();
  const without = [
    ...fixed,
    ...LINKED_ONLY.filter((field) => !address.has(field)),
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
    {
      field: "resolution",
      type: "select",
      label: t("resolution"),
      options: optionsOf(RESOLUTIONS, RESOLUTION_LABELS, language),
    },
    {
      field: "resolved",
      type: "daterange",
      label: t("resolved"),
      maxDays: MAX_DAYS,
    },
    { field: "open", type: "daterange", label: t("open"), maxDays: MAX_DAYS },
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

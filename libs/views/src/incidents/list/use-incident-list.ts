import { skipToken } from "@ronda/api-client";
import { Id, writeFilters } from "@ronda/contract";
import {
  INCIDENT_PHASE_LABELS,
  INCIDENT_PHASES,
  SEVERITY_BANDS,
  SEVERITY_LABELS,
} from "@ronda/domain";
import {
  optionsOf,
  timesOf,
  useLanguage,
  useListState,
  type Filter,
} from "@ronda/ui";
import { useState } from "react";
import { useReader } from "../../vulnerabilities/use-reader";
import { useIncidents, useResponseTeam } from "../endpoints";
import { useTexts } from "../texts";
import { useListTexts } from "./texts";

/** What the page around the table is about. */
export interface IncidentScope {
  entity?: string;
}

const MAX_DAYS = 366;

export function useIncidentList(scope: IncidentScope) {
  const t = useTexts();
  const list = useListState({
    filters: useFilters(),
    sorts: [
      { field: "created_at", label: t("opened") },
      { field: "severity", label: t("severity") },
      { field: "phase", label: t("phase"), ascendingFirst: true },
      { field: "title", label: t("title"), ascendingFirst: true },
    ],
    defaultSort: "-created_at",
  });
  const { page, limit, sort, search } = list;
  const { opened, closed, ...values } = list.values;
  const q = writeFilters({
    ...values,
    ...scope,
    opened_from: timesOf(opened).from,
    opened_to: timesOf(opened).to,
    closed_from: timesOf(closed).from,
    closed_to: timesOf(closed).to,
  });

  return {
    list,
    query: useIncidents({ query: { page, limit, sort, search, q } }),
  };
}

function useFilters(): Filter[] {
  const t = useTexts();
  const say = useListTexts();
  const language = useLanguage();

  return [
    {
      field: "open",
      type: "select",
      label: say("state"),
      options: [
        { value: "true", label: say("isOpen") },
        { value: "false", label: t("closed") },
      ],
    },
    {
      field: "severity",
      type: "selectmultiple",
      label: t("severity"),
      options: optionsOf(
        SEVERITY_BANDS.toReversed(),
        SEVERITY_LABELS,
        language,
      ),
    },
    {
      field: "phase",
      type: "selectmultiple",
      label: t("phase"),
      options: optionsOf(INCIDENT_PHASES, INCIDENT_PHASE_LABELS, language),
    },
    ...useLeadFilter(),
    {
      field: "opened",
      type: "daterange",
      label: t("opened"),
      maxDays: MAX_DAYS,
    },
    {
      field: "closed",
      type: "daterange",
      label: t("closed"),
      maxDays: MAX_DAYS,
    },
  ];
}

function useLeadFilter(): Filter[] {
  const t = useTexts();
  const say = useListTexts();
  const [search, onSearch] = useState("");
  const isOffered = useReader() === "company";
  const query = useResponseTeam(isOffered ? undefined : skipToken);
  if (!isOffered) return [];

  const options = [
    { value: "me", label: say("me") },
    { value: "none", label: t("noLead") },
    ...(query.data?.people ?? []).map(({ _id, full_name }) => ({
      value: _id,
      label: full_name,
    })),
  ];
  const accepts = (who: string) =>
    who === "me" || who === "none" || Id.safeParse(who).success;
  return [
    {
      field: "lead",
      type: "select",
      label: t("lead"),
      options: options.filter(({ label }) =>
        label.toLowerCase().includes(search.toLowerCase()),
      ),
      remote: { accepts, search, onSearch, query },
    },
  ];
}

import { skipToken } from "@ronda/api-client";
import { Id, writeFilters } from "@ronda/contract";
import {
  ALERT_CATEGORIES,
  ALERT_CATEGORY_LABELS,
  ALERT_STATUS_LABELS,
  ALERT_STATUSES,
  SEVERITY_LABELS,
  shownEntity,
  VULNERABILITY_SEVERITIES,
} from "@ronda/domain";
import {
  optionsOf,
  timesOf,
  useLanguage,
  useListState,
  type Filter,
  type FilterOption,
} from "@ronda/ui";
import { useState } from "react";
import { useIncidents } from "../../incidents/endpoints";
import { useEntityChoices, useSources } from "../endpoints";
import { useTexts } from "../texts";

/** What the page around the table is about. */
export interface AlertScope {
  entity?: string;
  incident?: string;
}

const CHOICES = 20;
const MAX_DAYS = 366;

/** What the address asks for, with the state that changes it. */
export function useAlertList(scope: AlertScope) {
  const t = useTexts();
  const list = useListState({
    filters: useFilters(scope),
    sorts: [
      { field: "last_seen_at", label: t("lastSeen") },
      { field: "created_at", label: t("arrived") },
      { field: "severity", label: t("severity") },
      { field: "count", label: t("events") },
    ],
    defaultSort: "-last_seen_at",
  });
  const { page, limit, sort, search, values } = list;
  const { seen, arrived, ...chosen } = values;
  const q = writeFilters({
    ...chosen,
    ...scope,
    seen_from: timesOf(seen).from,
    seen_to: timesOf(seen).to,
    arrived_from: timesOf(arrived).from,
    arrived_to: timesOf(arrived).to,
  });

  return { list, asked: { page, limit, sort, search, q } };
}

function useFilters(scope: AlertScope): Filter[] {
  const t = useTexts();
  const language = useLanguage();
  const among = (
    field: "status" | "severity" | "category",
    options: FilterOption[],
  ): Filter => ({
    field,
    type: "selectmultiple",
    label: t(field),
    options,
  });
  const isWhole = !scope.entity && !scope.incident;
  const records = useRecordFilters(isWhole);

  const filters: (Filter | false)[] = [
    !scope.incident &&
      among("status", optionsOf(ALERT_STATUSES, ALERT_STATUS_LABELS, language)),
    among(
      "severity",
      optionsOf(
        VULNERABILITY_SEVERITIES.toReversed(),
        SEVERITY_LABELS,
        language,
      ),
    ),
    among(
      "category",
      optionsOf(ALERT_CATEGORIES, ALERT_CATEGORY_LABELS, language),
    ),
    ...(isWhole ? records : []),
    {
      field: "seen",
      type: "daterange",
      label: t("lastSeen"),
      maxDays: MAX_DAYS,
    },
    isWhole && {
      field: "arrived",
      type: "daterange",
      label: t("arrived"),
      maxDays: MAX_DAYS,
    },
  ];
  return filters.filter((filter) => filter !== false);
}

function useRecordFilters(isOffered: boolean): Filter[] {
  const t = useTexts();
  const [typed, setTyped] = useState({ source: "", entity: "", incident: "" });
  const asking = (search: string) =>
    isOffered ? { query: { search, limit: CHOICES } } : skipToken;
  const queries = {
    source: useSources(isOffered ? undefined : skipToken),
    entity: useEntityChoices(asking(typed.entity)),
    incident: useIncidents(asking(typed.incident)),
  };
  const options = {
    source: queries.source.data?.source
      .filter(({ name }) =>
        name.toLowerCase().includes(typed.source.toLowerCase()),
      )
      .map(({ _id, name }) => ({ value: _id, label: name })),
    entity: queries.entity.data?.entity.map((one) => ({
      value: one._id,
      label: shownEntity(one),
    })),
    incident: queries.incident.data?.incident.map(({ _id, title }) => ({
      value: _id,
      label: title,
    })),
  };

  return (["source", "entity", "incident"] as const).map((field) => ({
    field,
    type: "select",
    label: t(field),
    options: options[field] ?? [],
    remote: {
      accepts: (value) => Id.safeParse(value).success,
      search: typed[field],
      onSearch: (text) => setTyped({ ...typed, [field]: text }),
      query: queries[field],
    },
  }));
}

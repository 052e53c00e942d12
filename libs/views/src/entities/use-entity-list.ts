import { writeFilters } from "@ronda/contract";
import { ENTITY_TYPE_LABELS, ENTITY_TYPES } from "@ronda/domain";
import {
  optionsOf,
  useLanguage,
  useListState,
  type ListDefinition,
} from "@ronda/ui";
import { useTexts } from "./texts";

/** The state of a list of entities, and the query that asks for it. */
export function useEntityList(sorting: Omit<ListDefinition, "filters">) {
  const t = useTexts();
  const list = useListState({
    ...sorting,
    filters: [
      {
        field: "type",
        type: "selectmultiple",
        label: t("type"),
        options: optionsOf(ENTITY_TYPES, ENTITY_TYPE_LABELS, useLanguage()),
      },
      {
        field: "by_hand",
        type: "selectmultiple",
        label: t("origin"),
        options: [
          { value: "true", label: t("byHand") },
          { value: "false", label: t("drawn") },
        ],
      },
    ],
  });
  const { page, limit, sort, search, values } = list;
  return {
    list,
    query: { page, limit, sort, search, q: writeFilters(values) },
  };
}

import type { ChecklistItem } from "@ronda/contract";
import { CHECKLIST_STATUS_LABELS, CHECKLIST_STATUSES } from "@ronda/domain";
import { optionsOf, useLanguage, useListState } from "@ronda/ui";
import { useTexts } from "../texts";

/** The search and filters, which live in the address, and the items that they leave. */
export function useItemFilter(items: ChecklistItem[]) {
  const t = useTexts();
  const language = useLanguage();
  const groups = new Map(
    items.map((item) => [String(item.grouping_index), item.grouping]),
  );
  const list = useListState({
    filters: [
      {
        field: "status",
        type: "selectmultiple",
        label: t("status"),
        options: optionsOf(
          CHECKLIST_STATUSES,
          CHECKLIST_STATUS_LABELS,
          language,
        ),
      },
      {
        field: "group",
        type: "selectmultiple",
        label: t("group"),
        options: [...groups].map(([value, label]) => ({ value, label })),
      },
      { field: "noted", type: "checkbox", label: t("withNote") },
    ],
    sorts: [],
    defaultSort: "",
  });
  const { status, group, noted } = list.values;
  const search = list.search.toLowerCase();

  const matching = items.filter(
    (item) =>
      (!status || status.includes(item.status)) &&
      (!group || group.includes(String(item.grouping_index))) &&
      (!noted || item.note) &&
      [item.default_id, item.name, item.objectives, item.note].some((text) =>
        text.toLowerCase().includes(search),
      ),
  );
  return { list, matching };
}

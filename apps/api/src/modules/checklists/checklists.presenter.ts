import { eitherLanguage, type Language } from "@ronda/domain";
import { itemsOf } from "./checklist-records";
import type { ChecklistRecord, MarkRecord } from "./checklists.table";

/** `marks` may hold other checklists' too. */
export function presentItems(
  checklist: ChecklistRecord,
  marks: MarkRecord[],
  language: Language,
) {
  const own = new Map(
    marks
      .filter(({ checklistId }) => checklistId === checklist.id)
      .map((mark) => [mark.number, mark]),
  );
  return itemsOf(checklist).map((item) => ({
    number: item.number,
    grouping: eitherLanguage(item.grouping, language),
    grouping_index: item.groupingIndex,
    default_id: item.default_id,
    name: eitherLanguage(item.name, language),
    objectives: eitherLanguage(item.objectives, language),
    status: own.get(item.number)?.status ?? "to_do",
    note: own.get(item.number)?.note ?? "",
  }));
}

import type { ReportChecklist } from "@ronda/contract";
import {
  CHECKLIST_STATUS_LABELS,
  CHECKLIST_STATUSES,
  type Language,
} from "@ronda/domain";
import { badge } from "../content/severity";
import type { ValuesIn } from "./value-kinds";

type Item = ReportChecklist["items"][number];

export function checklistValues(
  { target, items }: ReportChecklist,
  language: Language,
): ValuesIn<"checklists"> {
  const groups = [...new Set(items.map(({ grouping }) => grouping))];
  const tally = CHECKLIST_STATUSES.map((status) => {
    const { length } = items.filter((item) => item.status === status);
    return `${CHECKLIST_STATUS_LABELS[status][language]}: ${length}`;
  });

  return {
    "checklist.target": target.name,
    "checklist.tally": tally.join("  ·  "),
    groups: groups.map((name): ValuesIn<"groups"> => ({
      "group.name": name,
      items: items
        .filter(({ grouping }) => grouping === name)
        .map((item) => itemValues(item, language)),
    })),
  };
}

function itemValues(item: Item, language: Language): ValuesIn<"items"> {
  const { status } = item;
  const label = CHECKLIST_STATUS_LABELS[status][language];
  const style =
    status === "passed" || status === "failed" ? status : "unchecked";
  const objectives = item.objectives.split(";").map((one) => one.trim());

  return {
    "item.id": item.default_id,
    "item.name": item.name,
    "item.objectives": objectives.filter(Boolean).join("\n"),
    "item.status": label,
    "item.badge": { write: () => badge(label, style) },
    "item.note": item.note,
  };
}

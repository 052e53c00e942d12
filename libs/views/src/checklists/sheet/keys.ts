import { CHECKLIST_STATUSES, type ChecklistStatus } from "@ronda/domain";
import type { KeyboardEvent } from "react";

export const STATUS_KEYS: Record<ChecklistStatus, string> = {
  to_do: "t",
  passed: "p",
  failed: "f",
  not_applicable: "n",
};

const STEPS: Record<string, number> = {
  j: 1,
  arrowdown: 1,
  k: -1,
  arrowup: -1,
};

interface Commands {
  mark: (status: ChecklistStatus) => void;
  select: () => void;
  note: () => void;
}

const rowsIn = (sheet: Element | null) => [
  ...(sheet?.querySelectorAll<HTMLElement>("[data-item]") ?? []),
];

export function focusItem(sheet: Element | null, number?: number) {
  rowsIn(sheet)
    .find((row) => row.dataset.item === String(number))
    ?.focus();
}

/** Keys act only within an item, so nothing typed or spoken elsewhere can mark one. */
export function pressKey(
  event: KeyboardEvent<HTMLElement>,
  commands: Commands,
) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.toLowerCase();
  const status = CHECKLIST_STATUSES.find((one) => STATUS_KEYS[one] === key);
  const row = event.currentTarget;

  function move(step: number) {
    const rows = rowsIn(row.closest("[data-sheet]"));
    rows[rows.indexOf(row) + step]?.focus();
  }

  if (STEPS[key]) move(STEPS[key]);
  // A key held down must not mark the whole list.
  else if (event.repeat) return;
  else if (key === "x") commands.select();
  else if (key === "e") commands.note();
  else if (status) {
    commands.mark(status);
    move(1);
  } else return;
  event.preventDefault();
}

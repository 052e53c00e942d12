import type { TemplateGroup, TemplateItem } from "@ronda/contract";

/** A group or, with `item`, one of its items. One past the end is a new one. */
export interface Place {
  group: number;
  item?: number;
}

type Change = <Entry>(entries: Entry[], index: number) => Entry[];

export const removed: Change = (entries, index) => entries.toSpliced(index, 1);

export const movedBy =
  (step: number): Change =>
  (entries, index) =>
    removed(entries, index).toSpliced(
      index + step,
      0,
      ...entries.slice(index, index + 1),
    );

function withItems(
  groups: TemplateGroup[],
  at: number,
  change: (items: TemplateItem[]) => TemplateItem[],
) {
  return groups.map((group, index) =>
    index === at ? { ...group, items: change(group.items) } : group,
  );
}

export function changeAt(
  groups: TemplateGroup[],
  { group, item }: Place,
  change: Change,
) {
  if (item === undefined) return change(groups, group);
  return withItems(groups, group, (items) => change(items, item));
}

/** An item that changes its group goes to the end of the new one. */
export function putItem(
  groups: TemplateGroup[],
  from: Required<Place>,
  item: TemplateItem,
  to: number,
) {
  if (to === from.group)
    return withItems(groups, to, (items) =>
      items.toSpliced(from.item, 1, item),
    );
  return withItems(changeAt(groups, from, removed), to, (items) => [
    ...items,
    item,
  ]);
}

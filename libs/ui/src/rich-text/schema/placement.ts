import { findParentNodeClosestToPos } from "@tiptap/core";
import type { Node, ResolvedPos } from "@tiptap/pm/model";
import { NodeSelection, Selection, type Transaction } from "@tiptap/pm/state";

const isList = (node: Node) => node.type.isInGroup("list");

export function closest($at: ResolvedPos, name: string) {
  return findParentNodeClosestToPos($at, (node) => node.type.name === name);
}

/** Whether the caret is in a list item that holds nothing yet. */
export function inEmptyItem($at: ResolvedPos): boolean {
  if ($at.depth < 2 || $at.parent.content.size > 0) return false;
  const item = $at.node(-1);
  return item.type.name === "listItem" && item.childCount === 1;
}

/**
 * Puts blocks at the caret, and the caret after them. It never replaces more
 * than the selection, and never breaks up a table or a list's numbering.
 */
export function insertBlocks(tr: Transaction, blocks: Node[]): void {
  // A second screenshot goes after a selected first one, not in its place.
  if (!(tr.selection instanceof NodeSelection)) tr.deleteSelection();
  const $at = tr.selection.$to;
  const [first] = blocks;
  if (!first) return;

  const inList = closest($at, "listItem") !== undefined;
  const table = closest($at, "table");
  const isDocument = blocks.some(
    (block) => isList(block) || block.type.name === "heading",
  );

  if (table) {
    const after = table.pos + table.node.nodeSize;
    put(tr, after, after, blocks);
  } else if (inList && $at.parent.isTextblock && isDocument) {
    if (blocks.length === 1 && isList(first)) addItems(tr, $at, first);
    else putAfterList(tr, $at, blocks);
  } else if (inEmptyItem($at) && $at.index(-2) > 0) {
    // The writer has just pressed Enter after the step that these belong to.
    tr.insert($at.before(-1) - 1, blocks);
  } else {
    put(tr, ...gapAt(tr, $at), blocks);
  }
}

/** A range between blocks, made by splitting the caret's own if need be. */
function gapAt(tr: Transaction, $at: ResolvedPos): [number, number] {
  const { parent, parentOffset, pos } = $at;
  if (!parent.isTextblock) return [pos, pos];

  const leadsItem = $at.depth > 1 && $at.index(-1) === 0;
  if (!parent.content.size && !leadsItem) return [$at.before(), $at.after()];
  if (parentOffset === parent.content.size) return [$at.after(), $at.after()];
  if (parentOffset === 0 && !leadsItem) return [$at.before(), $at.before()];
  tr.split(pos);
  return [pos + 1, pos + 1];
}

function addItems(tr: Transaction, $at: ResolvedPos, list: Node) {
  const from = inEmptyItem($at) ? $at.before(-1) : $at.after(-1);
  tr.replaceWith(from, $at.after(-1), list.content);
  tr.setSelection(Selection.near(tr.doc.resolve(from + list.content.size), -1));
}

function putAfterList(tr: Transaction, $at: ResolvedPos, blocks: Node[]) {
  const unused = $at.depth === 3 && inEmptyItem($at);
  const alone = unused && $at.node(1).childCount === 1;
  put(tr, alone ? $at.before(1) : $at.after(1), $at.after(1), blocks);
}

function put(tr: Transaction, from: number, to: number, blocks: Node[]) {
  const end = blocks.reduce((at, block) => at + block.nodeSize, from);
  tr.replaceWith(from, to, blocks);

  const last = blocks.at(-1);
  const endsInProse = last?.type.name === "paragraph" || (last && isList(last));
  if (!endsInProse && tr.doc.nodeAt(end)?.type.name !== "paragraph") {
    tr.insert(end, tr.doc.type.schema.node("paragraph"));
  }
  tr.setSelection(Selection.near(tr.doc.resolve(end), endsInProse ? -1 : 1));
}

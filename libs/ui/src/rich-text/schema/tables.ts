import {
  createTable,
  Table,
  TableCell,
  TableHeader,
  TableRow,
} from "@tiptap/extension-table";
import { findChildren, type CommandProps, type Editor } from "@tiptap/core";
import { Selection } from "@tiptap/pm/state";
import { nodesOf } from "../convert/to-editor";
import { readMarkdown } from "../markdown/read-markdown";
import { insertBlocks } from "./placement";

/** A stored cell is text, with no blocks inside it. */
const CELL = { content: "paragraph+" };

const Grid = Table.extend({
  addKeyboardShortcuts() {
    return {
      ...this.parent?.(),
      // Adding a row from the last cell would trap the keyboard in the table.
      Tab: () => this.editor.commands.goToNextCell(),
      Enter: () => startTypedTable(this.editor),
    };
  },
});

/** Enter after a row of headings and a row of dashes makes them a table. */
function startTypedTable({ state, view }: Editor): boolean {
  const { $from, empty } = state.selection;
  const dashes = $from.parent.textContent;
  if (!empty || $from.depth !== 1 || !/^\|[\s|:-]+$/.test(dashes)) return false;

  const headings = state.doc.resolve($from.before()).nodeBefore;
  if (headings?.type.name !== "paragraph") return false;
  const outline = readMarkdown(`${headings.textContent}\n${dashes}\n| |`);
  if (outline?.length !== 1 || outline[0]?.type !== "table") return false;

  const from = $from.before() - headings.nodeSize;
  const table = nodesOf(outline).map((node) => state.schema.nodeFromJSON(node));
  const tr = state.tr.replaceWith(from, $from.after(), table);
  const firstRowEnd = tr.doc.resolve(from + 2).after();
  view.dispatch(tr.setSelection(Selection.near(tr.doc.resolve(firstRowEnd))));
  return true;
}

export function insertTable({ tr, editor }: CommandProps): boolean {
  const table = createTable(editor.schema, 3, 3, true);
  insertBlocks(tr, [table]);
  const [placed] = findChildren(tr.doc, (node) => node === table);
  if (placed) tr.setSelection(Selection.near(tr.doc.resolve(placed.pos)));
  return true;
}

export const TABLES = [
  Grid,
  TableRow,
  TableHeader.extend(CELL),
  TableCell.extend(CELL),
];

import type { JSONContent } from "@tiptap/core";
import { Fragment, Slice } from "@tiptap/pm/model";
import type { Transaction } from "@tiptap/pm/state";
import {
  characterNodesOf,
  inlineNodesOf,
  isEditable,
  nodesOf,
} from "../convert/to-editor";
import { readPaste, type Paste } from "../markdown/read-paste";
import { closest, insertBlocks } from "../schema/placement";

/** Inserts pasted or dropped text. With `literal`, it is never read as Markdown. */
export function insertText(tr: Transaction, text: string, literal: boolean) {
  const { $from } = tr.selection;
  const build = (nodes: JSONContent[]) =>
    nodes.map((node) => tr.doc.type.schema.nodeFromJSON(node));
  const inline = (nodes: JSONContent[]) =>
    tr.replaceSelection(new Slice(Fragment.from(build(nodes)), 0, 0));

  if ($from.parent.type.spec.code && isEditable(text)) {
    return inline(characterNodesOf(text));
  }

  const marks = tr.storedMarks ?? $from.marks();
  const inCode = marks.some((mark) => mark.type.spec.code);
  const asText = literal || inCode || closest($from, "table") !== undefined;
  const paste: Paste =
    asText && isEditable(text) ? { kind: "text", text } : readPaste(text);

  if (paste.kind === "text") {
    const around = marks.map((mark) => mark.toJSON());
    const nodes = inlineNodesOf(paste);
    return inline(nodes.map((node) => ({ ...node, marks: around })));
  }
  if (paste.kind === "code") {
    const { kind: type, ...data } = paste;
    return insertBlocks(tr, build(nodesOf([{ type, data }])));
  }
  const [first, ...rest] = paste.outline;
  if (first?.type === "paragraph" && !rest.length) {
    return inline(inlineNodesOf(first.data));
  }
  return insertBlocks(tr, build(nodesOf(paste.outline)));
}

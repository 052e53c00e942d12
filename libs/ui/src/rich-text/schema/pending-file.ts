import { findChildren, Node } from "@tiptap/core";
import type { Node as DocumentNode } from "@tiptap/pm/model";
import { Plugin } from "@tiptap/pm/state";
import type { Transfer } from "../../upload/transfer";

export function pendingFilesIn(doc: DocumentNode) {
  return findChildren(doc, (node) => node.type.name === "pendingFile").map(
    ({ node, pos }) => ({ pos, transfer: node.attrs.transfer as Transfer }),
  );
}

/** Holds a file's place while it uploads. It is never part of the value. */
export const PendingFile = Node.create({
  name: "pendingFile",
  group: "block",
  atom: true,

  addAttributes: () => ({ transfer: { default: null, rendered: false } }),
  renderHTML: () => ["div"],

  // After any transaction, since a redo can bring back one that has finished.
  addProseMirrorPlugins: () => [
    new Plugin({
      appendTransaction(_transactions, _before, { doc, schema, tr }) {
        for (const { pos, transfer } of pendingFilesIn(doc)) {
          const state = transfer.getState();
          if (state.status !== "done") continue;
          tr.setNodeMarkup(pos, schema.nodes.attachment, state.file);
        }
        return tr.docChanged ? tr : null;
      },
    }),
  ],
});

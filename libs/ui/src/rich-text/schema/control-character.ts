import { visibleText } from "@ronda/domain";
import { Node, type JSONContent } from "@tiptap/core";
import type { Node as DocumentNode } from "@tiptap/pm/model";
import { Plugin, TextSelection } from "@tiptap/pm/state";

/** Every character that `visibleText` escapes, and the carriage return. */
export const CONTROL_CHARACTER =
  /((?![\t\n])[\p{Control}\p{Surrogate}\p{Bidi_Control}])/gu;

export function controlNode(character: string): JSONContent {
  return { type: "control", attrs: { code: character.charCodeAt(0) } };
}

/**
 * A character that would not survive as text: editing a block rereads it from
 * the page, which drops each CR, and the clipboard's HTML drops NUL.
 */
export const ControlCharacter = Node.create({
  name: "control",
  group: "inline",
  inline: true,
  atom: true,
  selectable: false,

  addAttributes: () => ({
    code: {
      default: 0,
      parseHTML: (element) => Number(element.dataset.control) || 0,
      renderHTML: ({ code }) => ({ "data-control": code }),
    },
  }),
  parseHTML: () => [{ tag: "span[data-control]" }],
  renderHTML({ node, HTMLAttributes }) {
    const character = String.fromCharCode(node.attrs.code);
    const escape = character === "\r" ? "\\r" : visibleText(character);
    return ["span", HTMLAttributes, escape];
  },
  renderText: ({ node }) => String.fromCharCode(node.attrs.code),

  // The caret stays out of a CRLF, so that typing at a line's end keeps it whole.
  addProseMirrorPlugins: () => [
    new Plugin({
      appendTransaction(_transactions, _before, { doc, selection, tr }) {
        const at = selection.head - 1;
        return selection.empty && isLineEnd(doc, at)
          ? tr.setSelection(TextSelection.create(doc, at))
          : null;
      },
    }),
  ],
  addKeyboardShortcuts: () => ({
    ArrowRight({ editor }) {
      const { doc, selection } = editor.state;
      return (
        selection.empty &&
        isLineEnd(doc, selection.head) &&
        editor.commands.setTextSelection(selection.head + 2)
      );
    },
  }),
});

function isLineEnd(doc: DocumentNode, at: number): boolean {
  const node = at >= 0 ? doc.nodeAt(at) : null;
  const isReturn = node?.type.name === "control" && node.attrs.code === 13;
  return isReturn && doc.textBetween(at + 1, at + 2) === "\n";
}

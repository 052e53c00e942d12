import { Node, type JSONContent } from "@tiptap/core";
import { visibleText } from "@ronda/domain";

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
});

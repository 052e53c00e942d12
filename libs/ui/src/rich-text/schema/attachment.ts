import type { AttachedFile } from "@ronda/domain";
import { Node, type Attribute } from "@tiptap/core";
import type { Attrs } from "@tiptap/pm/model";

function dataAttribute(
  name: string,
  parse: (value: string) => string | number = String,
): Attribute {
  return {
    default: null,
    parseHTML: (element) => {
      const value = element.getAttribute(`data-${name}`);
      return value === null ? null : parse(value);
    },
    renderHTML: (attributes) => ({ [`data-${name}`]: attributes[name] }),
  };
}

export const AttachmentNode = Node.create({
  name: "attachment",
  group: "block",
  atom: true,

  addAttributes: () => ({
    url: dataAttribute("url"),
    name: dataAttribute("name"),
    size: dataAttribute("size", (size) => parseInt(size) || 0),
    content_type: dataAttribute("content_type"),
    title: dataAttribute("title"),
  }),
  parseHTML: () => [{ tag: "div[data-attachment][data-url]" }],
  renderHTML: ({ HTMLAttributes }) => [
    "div",
    { "data-attachment": "", ...HTMLAttributes },
  ],
});

export function attachedFileOf(attrs: Attrs): AttachedFile {
  const { url, name, size, content_type } = attrs;
  return {
    url,
    ...(name !== null && { name }),
    ...(size !== null && { size }),
    ...(content_type !== null && { content_type }),
  };
}

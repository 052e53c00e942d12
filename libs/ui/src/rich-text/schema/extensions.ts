import { Document } from "@tiptap/extension-document";
import { HardBreak } from "@tiptap/extension-hard-break";
import { Heading } from "@tiptap/extension-heading";
import { Paragraph } from "@tiptap/extension-paragraph";
import { Text } from "@tiptap/extension-text";
import { CodeBlock } from "./code-block";
import { ControlCharacter } from "./control-character";
import { LISTS } from "./lists";
import { MARKS } from "./marks";
import { TABLES } from "./tables";

/** A writer's heading is not one of the page's, so it keeps out of their order. */
const SectionTitle = Heading.extend({
  parseHTML() {
    const titles = this.options.levels.map((level) => ({
      tag: `div[data-level="${level}"]`,
      attrs: { level },
    }));
    return [...titles, ...(this.parent?.() ?? [])];
  },
  renderHTML: ({ node }) => ["div", { "data-level": node.attrs.level }, 0],
});

/**
 * The text that can be written: what a document can store and no more, so no
 * quotes, rules, strikethrough or pictures by address.
 */
export const TEXT_EXTENSIONS = [
  Document,
  Paragraph,
  Text,
  HardBreak,
  ControlCharacter,
  SectionTitle,
  CodeBlock,
  ...LISTS,
  ...TABLES,
  ...MARKS,
];

import {
  cellsOf,
  isLinkable,
  outlineOf,
  spansOf,
  type BlockOf,
  type Format,
  type MarkedText,
  type Outline,
  type RichText,
} from "@ronda/domain";
import type { JSONContent } from "@tiptap/core";
import { CONTROL_CHARACTER, controlNode } from "../schema/control-character";

/** Past either of these, typing in a code block lags, so it is sealed. */
const EDITABLE = { characters: 100_000, controls: 3_000 };

/** Always ends in a paragraph, so that there is somewhere to go on typing. */
export function editorContentOf({ blocks }: RichText): JSONContent {
  const content = nodesOf(outlineOf(blocks));
  if (content.at(-1)?.type !== "paragraph") content.push(paragraphOf());
  return { type: "doc", content };
}

export function nodesOf(outline: Outline): JSONContent[] {
  return outline.flatMap((node): JSONContent | JSONContent[] => {
    switch (node.type) {
      case "paragraph":
        return paragraphOf(node.data);
      case "header":
        return {
          type: "heading",
          attrs: { level: node.data.level },
          content: inlineNodesOf(node.data),
        };
      case "code":
        return isEditable(node.data.code)
          ? {
              type: "codeBlock",
              attrs: { language: node.data.language },
              content: characterNodesOf(node.data.code),
            }
          : { type: "sealedCode", attrs: node.data };
      case "attaches":
        return {
          type: "attachment",
          attrs: { ...node.data.file, title: node.data.title },
        };
      case "table":
        return tableNodeOf(node);
      case "list":
        return {
          type: node.style === "ordered" ? "orderedList" : "bulletList",
          attrs: { start: node.start },
          content: node.items.map((item) => ({
            type: "listItem",
            content: [paragraphOf(item), ...nodesOf(item.children)],
          })),
        };
    }
  });
}

export function isEditable(code: string): boolean {
  return (
    code.length <= EDITABLE.characters &&
    (code.match(CONTROL_CHARACTER)?.length ?? 0) <= EDITABLE.controls
  );
}

/** Text as a code block holds it, where a line end is a character. */
export function characterNodesOf(text: string): JSONContent[] {
  return text.split(CONTROL_CHARACTER).flatMap((part, index) => {
    if (index % 2) return controlNode(part);
    return part ? { type: "text", text: part } : [];
  });
}

export function inlineNodesOf(marked: MarkedText): JSONContent[] {
  return spansOf(marked).flatMap(({ text, formats }) => {
    const marks = formats.flatMap(markOf);
    return text
      .split("\n")
      .flatMap((line, index) => [
        ...(index ? [{ type: "hardBreak" }] : []),
        ...characterNodesOf(line),
      ])
      .map((node) => ({ ...node, marks }));
  });
}

function markOf(format: Format): NonNullable<JSONContent["marks"]> {
  if (format.type !== "link") return [format];
  const { type, href } = format;
  return isLinkable(href) ? [{ type, attrs: { href } }] : [];
}

function paragraphOf(text: MarkedText = { text: "" }): JSONContent {
  return { type: "paragraph", content: inlineNodesOf(text) };
}

function tableNodeOf(table: BlockOf<"table">): JSONContent[] {
  const rows = cellsOf(table.data).map((cells, y) => ({
    type: "tableRow",
    content: cells.map((cell) => ({
      type: y === 0 && table.data.withHeadings ? "tableHeader" : "tableCell",
      content: [paragraphOf(cell)],
    })),
  }));
  return rows[0]?.content.length ? [{ type: "table", content: rows }] : [];
}

import {
  markedTextOf,
  tableOf,
  type Block,
  type Format,
  type Outline,
  type RichText,
  type Span,
} from "@ronda/domain";
import type { Mark, Node } from "@tiptap/pm/model";
import { TableMap } from "@tiptap/pm/tables";
import { flatten } from "../model/flatten";
import { attachedFileOf } from "../schema/attachment";

/** The empty lines at the end are only somewhere to type, so are left out. */
export function richTextIn(doc: Node): RichText {
  const blocks = flatten(outlineIn(doc.children));
  const isBlankLine = (block: Block) =>
    block.type === "paragraph" && !block.data.text;
  const last = blocks.findLastIndex((block) => !isBlankLine(block));
  return { blocks: blocks.slice(0, last + 1) };
}

function outlineIn(nodes: readonly Node[]): Outline {
  return nodes.flatMap((node): Outline => {
    const { level, start = 1, language, code, title } = node.attrs;
    const codeOf = (text: string): Outline => [
      { type: "code", data: { code: text, ...(language && { language }) } },
    ];

    switch (node.type.name) {
      case "paragraph":
        return [{ type: "paragraph", data: textIn(node) }];
      case "heading":
        return [{ type: "header", data: { level, ...textIn(node) } }];
      case "codeBlock":
        return codeOf(textIn(node).text);
      case "sealedCode":
        return codeOf(code);
      case "attachment": {
        const file = attachedFileOf(node.attrs);
        return [{ type: "attaches", data: { file, ...(title && { title }) } }];
      }
      case "table":
        return [tableIn(node)];
      case "orderedList":
      case "bulletList": {
        const style =
          node.type.name === "orderedList" ? "ordered" : "unordered";
        return [
          { type: "list", style, start, items: node.children.map(itemIn) },
        ];
      }
      default:
        return [];
    }
  });
}

function itemIn(item: Node) {
  const under = item.children
    .slice(1)
    .filter((node) => node.type.name !== "paragraph" || node.content.size);
  return { ...textIn(item.child(0)), children: outlineIn(under) };
}

/** A merged cell, which only a paste can bring, keeps its top left place. */
function tableIn(table: Node) {
  const { map, width, height } = TableMap.get(table);
  const seen = new Set<number>();
  const cells = map.map((position) => {
    const cell = position && !seen.has(position) && table.nodeAt(position);
    seen.add(position);
    return markedTextOf(cell ? linesIn(cell) : []);
  });
  const rows = Array.from({ length: height }, (_, y) =>
    cells.slice(y * width, (y + 1) * width),
  );
  const firstRow = table.child(0).children;
  return tableOf(
    rows,
    firstRow.every((cell) => cell.type.name === "tableHeader"),
  );
}

function linesIn(cell: Node): Span[] {
  return cell.children.flatMap((line, index) => [
    { text: index ? "\n" : "", formats: [] },
    ...line.children.map(spanOf),
  ]);
}

function textIn(block: Node) {
  return markedTextOf(block.children.map(spanOf));
}

function spanOf({ type, text, attrs, marks }: Node): Span {
  const character =
    type.name === "control" ? String.fromCharCode(attrs.code) : "\n";
  return { text: text ?? character, formats: marks.map(formatOf) };
}

function formatOf({ type, attrs }: Mark): Format {
  return type.name === "link"
    ? { type: "link", href: attrs.href }
    : { type: type.name as "bold" | "italic" | "code" };
}

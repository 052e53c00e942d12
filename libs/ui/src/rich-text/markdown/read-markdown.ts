import {
  markedTextOf,
  tableOf,
  type Format,
  type List,
  type ListItem,
  type Outline,
  type Span,
} from "@ronda/domain";
import { parser } from "./parser";
import { CODE_LANGUAGE } from "./syntax";
import { treeOf, type Branch } from "./token-tree";

/** Returns nothing for text nested so deeply that the parser would drop some. */
export function readMarkdown(source: string): Outline | undefined {
  const tokens = parser.parse(source, {});
  const deepest = parser.options.maxNesting - 1;
  if (tokens.some(({ level }) => level >= deepest)) return undefined;

  return blocksOf(treeOf(tokens), source.split("\n"));
}

function blocksOf(branches: Branch[], lines: string[]): Outline {
  return branches.flatMap((branch): Outline => {
    const { type, tag, content } = branch.token;
    switch (type) {
      case "heading_open":
        return [
          { type: "header", data: { level: +tag.slice(1), ...textOf(branch) } },
        ];
      case "fence":
      case "code_block":
        return codeOf(content.replace(/\n$/, ""), branch.token.info.trim());
      case "bullet_list_open":
      case "ordered_list_open":
        return listsOf(branch, lines);
      case "table_open":
        return wholeTableOf(branch, lines);
      default:
        return [{ type: "paragraph", data: textOf(branch) }];
    }
  });
}

function codeOf(code: string, info: string): Outline {
  if (CODE_LANGUAGE.test(info)) {
    return [{ type: "code", data: { code, language: info } }];
  }
  // Whatever else follows the fence is most often the code's first line.
  return [{ type: "code", data: { code: info ? `${info}\n${code}` : code } }];
}

/** Steps all numbered alike count up; any other number is kept as written. */
function listsOf({ token, children }: Branch, lines: string[]): List[] {
  const style = token.tag === "ol" ? "ordered" : "unordered";
  const lists: List[] = [];

  children.forEach((item, index) => {
    const number = Number(item.token.info || 1);
    const list = lists.at(-1);
    const repeats = item.token.info === children[index - 1]?.token.info;
    if (list && (repeats || number === list.start + list.items.length)) {
      list.items.push(itemOf(item, lines));
    } else {
      const items = [itemOf(item, lines)];
      lists.push({ type: "list", style, start: number, items });
    }
  });
  return lists;
}

function itemOf(item: Branch, lines: string[]): ListItem {
  const children = blocksOf(item.children, lines);
  const [first, ...rest] = children;
  return first?.type === "paragraph"
    ? { ...first.data, children: rest }
    : { text: "", children };
}

/** A row with more cells than the heading would lose them, so stays as written. */
function wholeTableOf({ token, children }: Branch, lines: string[]): Outline {
  const rows = children.flatMap((part) => part.children);
  const bare = (text: string) => text.replace(/[\s|\\]/g, "");
  const isWhole = (row: Branch) =>
    bare(lines[row.token.map?.[0] ?? 0] ?? "") ===
    bare(row.children.map((cell) => cell.children[0]?.token.content).join(""));

  if (!rows.every(isWhole)) {
    return codeOf(lines.slice(...(token.map ?? [])).join("\n"), "");
  }
  return [
    tableOf(
      rows.map((row) => row.children.map(textOf)),
      true,
    ),
  ];
}

function textOf(branch: Branch) {
  return markedTextOf(spansIn(branch, []));
}

function spansIn({ token, children }: Branch, around: Format[]): Span[] {
  const formats = [...around, ...formatsOf(token)];
  return token.type === "text" || token.type === "code_inline"
    ? [{ text: token.content, formats }]
    : children.flatMap((child) => spansIn(child, formats));
}

function formatsOf(token: Branch["token"]): Format[] {
  switch (token.type) {
    case "strong_open":
      return [{ type: "bold" }];
    case "em_open":
      return [{ type: "italic" }];
    case "code_inline":
      return [{ type: "code" }];
    case "link_open":
      return [{ type: "link", href: String(token.attrGet("href")) }];
    default:
      return [];
  }
}

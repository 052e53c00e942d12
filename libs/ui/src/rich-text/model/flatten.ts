import {
  RICH_TEXT_LIMITS,
  type Block,
  type BlockOf,
  type List,
  type ListItem,
  type Outline,
} from "@ronda/domain";

interface Row {
  item: ListItem;
  depth: number;
}

/** Items that one stored list can hold with their right style and numbers. */
interface Run {
  style: List["style"];
  start: number;
  rows: Row[];
  /** The number that the stored list would give a next item, by depth. */
  next: number[];
}

/** The reverse of `outlineOf`. Lists nested past the limit stop indenting. */
export function flatten(outline: Outline): Block[] {
  const blocks: Block[] = [];
  let run: Run | undefined;

  function endRun() {
    if (run) blocks.push(listOf(run));
    run = undefined;
  }

  function addRow(row: Row, style: List["style"], number: number) {
    const { depth } = row;
    const expected = depth === run?.next.length ? 1 : run?.next[depth];
    const fits = style === "unordered" || expected === number;
    if (run?.style !== style || expected === undefined || !fits) endRun();

    run ??= { style, start: number, rows: [], next: [] };
    run.rows.push(row);
    run.next.length = depth;
    run.next.push(number + 1);
  }

  function add(nodes: Outline, level: number) {
    for (const node of nodes) {
      if (node.type !== "list" || level === 0) endRun();
      if (node.type !== "list") {
        blocks.push(node);
        continue;
      }
      node.items.forEach((item, index) => {
        const depth = Math.min(level, RICH_TEXT_LIMITS.listDepth);
        addRow({ item, depth }, node.style, node.start + index);
        add(item.children, level + 1);
      });
    }
  }

  add(outline, 0);
  endRun();
  return blocks;
}

function listOf({ style, start, rows }: Run): BlockOf<"list"> {
  const marks = rows.map(({ item }) => item.marks ?? []);
  const depths = rows.map(({ depth }) => depth);

  return {
    type: "list",
    data: {
      style,
      items: rows.map(({ item }) => item.text),
      ...(marks.some(({ length }) => length) && { marks }),
      ...(depths.some(Boolean) && { depths }),
      ...(style === "ordered" && start !== 1 && { start }),
    },
  };
}

import type { Block } from "./rich-text";
import type { MarkedText } from "./rich-text-spans";

export type BlockOf<Type extends Block["type"]> = Extract<
  Block,
  { type: Type }
>;

export interface ListItem extends MarkedText {
  children: Outline;
}

export interface List {
  type: "list";
  style: BlockOf<"list">["data"]["style"];
  start: number;
  items: ListItem[];
}

/**
 * Blocks as a reader sees them. Stored lists are flat, and one that is broken
 * by a code block goes on in a later block; here it is one nested list again.
 */
export type Outline = (Exclude<Block, { type: "list" }> | List)[];

const nextNumber = (list: List) => list.start + list.items.length;
const insideLastItem = (list: List | undefined) => list?.items.at(-1)?.children;

export function outlineOf(blocks: Block[]): Outline {
  const outline: Outline = [];
  /** The lists that a next item could join, outermost first. */
  let open: List[] = [];
  /** What came after the last item. It belongs to the list if that goes on. */
  let between: Outline = [];
  let interrupted = false;

  function closeLists() {
    // Where earlier steps hold their evidence, the last one holds its own too.
    while (interrupted && between[0] && isEvidence(between[0])) {
      insideLastItem(open[0])?.push(...between.splice(0, 1));
    }
    outline.push(...between);
    [open, between, interrupted] = [[], [], false];
  }

  function addList({ data }: BlockOf<"list">) {
    const { style, start = 1 } = data;

    data.items.forEach((text, index) => {
      const depth = Math.min(data.depths?.[index] ?? 0, open.length);
      let list = open[depth];
      const goesOn =
        style === "ordered"
          ? list && nextNumber(list) === start
          : depth > 0 || !between.length;
      const joins = list?.style === style && (index > 0 || goesOn);

      if (depth === 0 && !joins) closeLists();
      if (between.length) {
        insideLastItem(open[joins ? depth : depth - 1])?.push(...between);
        [between, interrupted] = [[], true];
      }
      if (!list || !joins) {
        list = { type: "list", style, start: index ? 1 : start, items: [] };
        (insideLastItem(open[depth - 1]) ?? outline).push(list);
      }
      list.items.push({ text, marks: data.marks?.[index], children: [] });
      open = [...open.slice(0, depth), list];
    });
  }

  for (const block of blocks) {
    if (block.type === "list") addList(block);
    else between.push(block);
    if (block.type === "header") closeLists();
  }
  closeLists();
  return outline;
}

function isEvidence({ type }: Outline[number]) {
  return type === "code" || type === "attaches";
}

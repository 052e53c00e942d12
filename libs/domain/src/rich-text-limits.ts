import { sum } from "./money";
import {
  attachmentsOf,
  plainTextOf,
  type Block,
  type RichText,
} from "./rich-text";

/** They bound what one document can cost to store, and to show to a triager. */
export const RICH_TEXT_LIMITS = {
  characters: 4_000_000,
  blocks: 2_000,
  /** List items, table cells and marks: each is an element on the page. */
  items: 10_000,
  attachments: 50,
  listDepth: 6,
} as const;

export const RICH_TEXT_MEASURES = [
  "characters",
  "blocks",
  "items",
  "attachments",
] as const;
export type RichTextMeasure = (typeof RICH_TEXT_MEASURES)[number];

export function measureRichText(
  document: RichText,
): Record<RichTextMeasure, number> {
  return {
    characters: plainTextOf(document).length,
    blocks: document.blocks.length,
    items: sum(document.blocks.map((block) => itemsIn(block) + marksIn(block))),
    attachments: attachmentsOf(document).length,
  };
}

function itemsIn({ type, data }: Block): number {
  if (type === "list") return data.items.length;
  if (type !== "table") return 0;
  // A ragged table is shown filled out to its widest row.
  const width = data.content.reduce(
    (most, row) => Math.max(most, row.length),
    1,
  );
  return width * data.content.length;
}

function marksIn({ data }: Block): number {
  return "marks" in data && data.marks ? data.marks.flat(2).length : 0;
}

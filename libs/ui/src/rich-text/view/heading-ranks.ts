import type { Block } from "@ronda/domain";

/**
 * The rank that each heading takes in the page. The first is `top` and none
 * skips a rank, whichever levels the writer chose.
 */
export function headingRanks(blocks: Block[], top: number): Map<Block, number> {
  const ranks = new Map<Block, number>();
  let above: number[] = [];

  for (const block of blocks) {
    if (block.type !== "header") continue;
    const { level } = block.data;
    above = above.filter((other) => other < level);
    ranks.set(block, Math.min(top + above.length, 6));
    above.push(level);
  }
  return ranks;
}

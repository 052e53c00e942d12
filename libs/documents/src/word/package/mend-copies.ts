import type { WordPackage } from "./word-package";

const BOOKMARK = /<w:bookmark(?:Start|End) [^>]*?w:id="\d+"[^>]*\/>/g;

/**
 * What a loop's copies break, and Word calls damage: ids that repeat, and a
 * cell that is left to end with a table.
 */
export function mendCopies(word: WordPackage, stories: Map<string, string>) {
  let drawings = 0;
  for (const [path, xml] of stories) {
    const seen = new Set<string>();
    const mended = xml
      .replace(
        /(<wp:docPr [^>]*?\bid=")\d+/g,
        (_, start) => `${start}${++drawings}`,
      )
      .replace(/ (?:w14:paraId|w14:textId|wp14:anchorId)="\w+"/g, "")
      .replace(BOOKMARK, (mark) =>
        seen.has(mark) ? "" : (seen.add(mark), mark),
      )
      .replace(/<\/w:tbl>\s*<\/w:tc>/g, "</w:tbl><w:p/></w:tc>");
    word.write(path, mended);
  }
}

import type { DXT } from "docxtemplater";
import { around, paragraph } from "../markup/paragraphs";

const PAGE_BREAK = paragraph('<w:r><w:br w:type="page"/></w:r>');

/** A block takes its tag's whole paragraph, which may also end a page or a section. */
export function keepBreaks({ expanded = [] }: DXT.Part, block: string): string {
  const [before = "", after = ""] = expanded.map((side) =>
    [side]
      .flat()
      .map(({ value }) => value)
      .join(""),
  );
  const breakIn = (xml: string) =>
    xml.includes('w:type="page"') ? PAGE_BREAK : "";
  const section = /<w:sectPr\b.*<\/w:sectPr>/s.exec(before)?.[0];
  return (
    breakIn(before) +
    block +
    breakIn(after) +
    around("p", [around("pPr", [section])])
  );
}

import {
  field,
  FIELD_END,
  fieldStart,
  paragraph,
  run,
} from "../markup/paragraphs";
import type { WordPackage } from "../package/word-package";
import { OFFICE, withChildren } from "../package/xml";
import type { Styles } from "./adopt-styles";

/** Stands for the list until the headings are known. */
export const contentsMark = (width: number) => `<contents width="${width}"/>`;

const MARK = /<contents width="(\d+)"\/>/g;
const STYLED = /<w:pStyle w:val="([^"]*)"\/>(.*?)<\/w:p>/gs;
const TEXT = /<w:t(?: [^>]*)?>([^<]*)|<w:(?:br|tab)\/>/g;

/** Past the ids that Word gives a template's own bookmarks. */
const FIRST_BOOKMARK = 900_000_000;

const INSTRUCTION = 'TOC \\o "1-2" \\h \\z';

/**
 * LibreOffice works out page fields on opening, but none inside a contents
 * field. So that field is there only for a reader of Word 2013's markup.
 */
const forWord = (runs: string) =>
  `<mc:AlternateContent xmlns:mc="${OFFICE}/markup-compatibility/2006" xmlns:w15="http://schemas.microsoft.com/office/word/2012/wordml"><mc:Choice Requires="w15">${runs}</mc:Choice><mc:Fallback/></mc:AlternateContent>`;

/** Lists the headings of levels 1 and 2, each with a field for its page. */
export function withContents(xml: string, styles: Styles) {
  if (xml.search(MARK) < 0) return xml;
  const levels = [styles.idOf("Heading1"), styles.idOf("Heading2")];
  const headings: { level: number; text: string; anchor: string }[] = [];

  const marked = xml.replace(STYLED, (whole, style: string, rest: string) => {
    const level = levels.indexOf(style) + 1;
    if (!level) return whole;
    const text = Array.from(
      rest.matchAll(TEXT),
      ([, piece]) => piece ?? " ",
    ).join("");
    if (!text.trim()) return whole;
    const id = FIRST_BOOKMARK + headings.length;
    const anchor = `_Toc${id}`;
    headings.push({ level, text, anchor });
    const bookmark = `<w:bookmarkStart w:id="${id}" w:name="${anchor}"/><w:bookmarkEnd w:id="${id}"/>`;
    return whole.replace(/<\/w:p>$/, `${bookmark}</w:p>`);
  });

  return marked.replace(MARK, (_, width: string) => {
    const entries = headings.map(({ level, text, anchor }, at) => {
      const label = `<w:r><w:t xml:space="preserve">${text}</w:t><w:tab/></w:r>`;
      const link = `<w:hyperlink w:anchor="${anchor}">${label}${field(`PAGEREF ${anchor} \\h`, "")}</w:hyperlink>`;
      const start = at === 0 ? forWord(fieldStart(INSTRUCTION)) : "";
      const end = at === headings.length - 1 ? forWord(FIELD_END) : "";
      return paragraph(start + link + end, {
        style: `TOC${level}`,
        rightTab: { at: Number(width), leader: "dot" },
      });
    });
    return styles.restyled(entries.join("") || paragraph(run("")));
  });
}

/** The first of the settings that the schema puts after `updateFields`. */
const LATER_SETTING =
  /<(?:w:(?:hdrShapeDefaults|footnotePr|endnotePr|compat|docVars|rsids|attachedSchema|themeFontLang|clrSchemeMapping|doNotIncludeSubdocsInStats|doNotAutoCompressPictures|forceUpgrade|captions|readModeInkLockDown|smartTagType|shapeDefaults|doNotEmbedSmartTags|decimalSymbol|listSeparator)|(?:m|sl|w1\w+):\w+)[\s/>]/;

/** Only Word knows its pages, so it is asked to work them out on opening. */
export function updateFieldsOnOpening(word: WordPackage): void {
  word.edit("settings", (xml) =>
    withChildren(
      xml.replace(/<w:updateFields\b[^>]*\/>/, ""),
      '<w:updateFields w:val="true"/>',
      LATER_SETTING,
    ),
  );
}

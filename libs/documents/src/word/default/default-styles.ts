import type { Language } from "@ronda/domain";
import {
  around,
  paragraphProperties,
  runProperties,
  tag,
} from "../markup/paragraphs";
import {
  paragraphStyle,
  QUIET,
  STYLES,
  styleXml,
  tableStyle,
  type Style,
} from "../markup/styles";
import { wordFile } from "../package/xml";

const LOCALES = { en: "en-GB", id: "id-ID" };
const IN_CELL = { spacing: { before: 70, after: 70, line: 240 } };
const ON_BAND = { left: 560, right: 560 };
const SMALL = { color: QUIET, points: 8 };

/** Those that only the default template's own text has. */
// prettier-ignore
const OWN_STYLES: Record<string, Style> = {
  Title: paragraphStyle("Title", { spacing: { after: 200, line: 240 }, indent: ON_BAND }, { bold: true, color: "FFFFFF", points: 32 }),
  Subtitle: paragraphStyle("Subtitle", { spacing: { after: 640 }, indent: ON_BAND }, { color: "FFFFFF", points: 16 }),
  CoverMark: paragraphStyle("Cover Mark", { spacing: { after: 240 }, indent: ON_BAND }, { bold: true, color: "CDECEC", tracking: 40, points: 10 }),
  CoverLabel: paragraphStyle("Cover Label", { spacing: { before: 480, after: 40 }, indent: ON_BAND }, { color: QUIET, points: 9 }),
  CoverText: paragraphStyle("Cover Text", { spacing: { after: 20 }, indent: ON_BAND }, { bold: true, points: 13 }),
  TOCHeading: { ...STYLES.Heading1, name: "TOC Heading", definition: tag("basedOn", { val: "Heading1" }) + paragraphProperties({ outline: 9 }) },
  Header: paragraphStyle("header", { spacing: { after: 0 } }, SMALL),
  Footer: paragraphStyle("footer", { spacing: { after: 0 } }, SMALL),
  TableLabel: paragraphStyle("Table Label", IN_CELL, { color: QUIET, points: 9 }),
  TableNote: paragraphStyle("Table Note", { spacing: { after: 70, line: 240 } }, { color: QUIET, points: 8.5 }),
  Notice: paragraphStyle("Notice", { border: { sides: ["left"], color: "8A5A00", eighths: 18, space: 8 }, indent: { left: 200 } }, { color: "8A5A00" }),
  ReportFacts: tableStyle("Report Facts", "firstCol"),
  ReportCover: { type: "table", name: "Report Cover", definition: "" },
};

export function defaultStyles(language: Language): string {
  const font = runProperties({ font: "Arial", points: 10 }).replace(
    "</w:rPr>",
    `${tag("lang", { val: LOCALES[language] })}$&`,
  );
  const defaults = around("docDefaults", [
    around("rPrDefault", [font]),
    around("pPrDefault", [
      paragraphProperties({ spacing: { after: 120, line: 276 } }),
    ]),
  ]);
  const styles = Object.entries({ ...STYLES, ...OWN_STYLES }).map(
    ([id, style]) => styleXml(id, style),
  );
  return wordFile("styles", defaults + styles.join(""));
}

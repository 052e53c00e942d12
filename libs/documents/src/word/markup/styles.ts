import {
  around,
  paragraphProperties,
  rule,
  runProperties,
  shading,
  tag,
  type ParagraphLook,
  type RunLook,
} from "./paragraphs";

export const INK = "17242B";
export const QUIET = "55646D";
export const LINE = "D5DCE0";
export const TINT = "EEF6F6";
export const PRIMARY = "147A7A";
export const MONOSPACE = "Consolas";
export const CELL_MARGIN = 100;
const PAPER = "F4F6F7";

export const SEVERITY_FILLS = {
  critical: "C62828",
  high: "F2C230",
  medium: PRIMARY,
  low: "2E7D32",
  informational: "66757E",
};

export interface Style {
  type: "paragraph" | "character" | "table";
  /** Word keeps its own styles' names in English, and translates their ids. */
  name: string;
  definition: string;
}

type Look = Omit<ParagraphLook, "style">;
type Font = Omit<RunLook, "style">;

export const paragraphStyle = (
  name: string,
  look: Look,
  font: Font = {},
): Style => ({
  type: "paragraph",
  name,
  definition:
    (name === "Normal" ? "" : tag("basedOn", { val: "Normal" })) +
    (look.keepNext ? tag("next", { val: "Normal" }) : "") +
    tag("qFormat") +
    paragraphProperties(look) +
    runProperties(font),
});

const characterStyle = (name: string, font: Font): Style => ({
  type: "character",
  name,
  definition: tag("qFormat") + runProperties(font),
});

/** `tinted` is the part of it that stands out. */
export function tableStyle(
  name: string,
  tinted: "firstRow" | "firstCol",
): Style {
  const margin = (side: string) => tag(side, { w: CELL_MARGIN, type: "dxa" });
  const properties = around("tblPr", [
    around(
      "tblBorders",
      ["top", "bottom", "insideH"].map((side) => rule(side, LINE, 4)),
    ),
    around("tblCellMar", ["left", "right"].map(margin)),
  ]);
  const part = `<w:tblStylePr w:type="${tinted}">${around("tcPr", [shading(TINT)])}</w:tblStylePr>`;
  return { type: "table", name, definition: properties + part };
}

function heading(level: number, points: number, before: number, color = INK) {
  const look: Look = {
    keepNext: true,
    spacing: { before, after: 100 },
    outline: level - 1,
  };
  const title: Look = {
    border: { sides: ["bottom"], color: PRIMARY, eighths: 8, space: 4 },
    spacing: { before, after: 200 },
  };
  return paragraphStyle(
    `heading ${level}`,
    { ...look, ...(level === 1 && title) },
    { bold: true, color, points },
  );
}

const badge = (name: string, fill: string, color = "FFFFFF") =>
  characterStyle(name, { bold: true, color, fill });

const IN_CELL: Look = { spacing: { before: 70, after: 70, line: 240 } };

/** What generated content uses. A template's own style of the same name wins. */
// prettier-ignore
export const STYLES = {
  Normal: paragraphStyle("Normal", {}, { color: INK }),
  Heading1: heading(1, 19, 480),
  Heading2: heading(2, 14, 320),
  Heading3: heading(3, 11.5, 280, PRIMARY),
  Heading4: heading(4, 10.5, 200),
  Heading5: heading(5, 10, 160),
  Heading6: heading(6, 10, 160, QUIET),
  ListBullet: paragraphStyle("List Bullet", { spacing: { after: 60 } }),
  ListNumber: paragraphStyle("List Number", { spacing: { after: 60 } }),
  Caption: paragraphStyle("caption", { spacing: { before: 40, after: 200 } }, { color: QUIET, points: 8.5 }),
  Figure: paragraphStyle("Figure", { spacing: { before: 120, after: 40, line: 240 } }),
  TOC1: paragraphStyle("toc 1", { spacing: { before: 140, after: 40 } }, { bold: true }),
  TOC2: paragraphStyle("toc 2", { spacing: { after: 40 }, indent: { left: 240 } }),
  TableText: paragraphStyle("Table Text", IN_CELL, { points: 9 }),
  TableHeading: paragraphStyle("Table Heading", IN_CELL, { bold: true, points: 9 }),
  TableGap: paragraphStyle("Table Gap", { spacing: { after: 0, line: 240 } }, { points: 8 }),
  CodeBlock: paragraphStyle("Code Block", {
    border: { sides: ["top", "left", "bottom", "right"], color: LINE, eighths: 4, space: 5 },
    fill: PAPER,
    spacing: { before: 160, after: 200, line: 240 },
    indent: { left: 110, right: 110 },
  }, { font: MONOSPACE, points: 8.5 }),
  InlineCode: characterStyle("Inline Code", { font: MONOSPACE, fill: PAPER }),
  Hyperlink: characterStyle("Hyperlink", { color: PRIMARY, underline: true }),
  critical: badge("Severity Critical", SEVERITY_FILLS.critical),
  high: badge("Severity High", SEVERITY_FILLS.high, INK),
  medium: badge("Severity Medium", SEVERITY_FILLS.medium),
  low: badge("Severity Low", SEVERITY_FILLS.low),
  informational: badge("Severity Informational", SEVERITY_FILLS.informational),
  passed: badge("Check Passed", "E3F2E4", "1F6323"),
  failed: badge("Check Failed", "FBE6E4", "B3261E"),
  unchecked: badge("Check Other", "ECEFF1", QUIET),
  ReportTable: tableStyle("Report Table", "firstRow"),
};

const BUILT_IN =
  /^(Normal|heading|toc|TOC|caption|List|Hyperlink|Title|Subtitle|header|footer)/;

export function styleXml(id: string, { type, name, definition }: Style) {
  const isDefault = name === "Normal" ? ' w:default="1"' : "";
  const isCustom = BUILT_IN.test(name) ? "" : ' w:customStyle="1"';
  return `<w:style w:type="${type}"${isDefault}${isCustom} w:styleId="${id}">${tag("name", { val: name })}${definition}</w:style>`;
}

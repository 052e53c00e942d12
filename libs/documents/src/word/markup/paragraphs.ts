import { escaped } from "../package/xml";

// Word refuses properties that are out of the schema's order, so they are
// written only here and in `tables.ts`. Lengths are in twentieths of a point.

export interface RunLook {
  /** Its id. */
  style?: string;
  font?: string;
  bold?: boolean;
  italic?: boolean;
  color?: string;
  /** Between letters. */
  tracking?: number;
  points?: number;
  underline?: boolean;
  fill?: string;
}

export interface ParagraphLook {
  /** Its id. */
  style?: string;
  keepNext?: boolean;
  newPage?: boolean;
  numbering?: { id: number; level: number };
  border?: { sides: string[]; color: string; eighths: number; space: number };
  fill?: string;
  rightTab?: { at: number; leader: "dot" | "none" };
  /** `line` is in 240ths of a line. */
  spacing?: { before?: number; after?: number; line?: number };
  indent?: { left?: number; right?: number; hanging?: number };
  align?: "left" | "center" | "right";
  outline?: number;
}

type Attributes = Record<string, string | number | undefined>;

/** An empty element of Word's. */
export function tag(name: string, attributes: Attributes = {}): string {
  let written = "";
  for (const key in attributes)
    if (attributes[key] !== undefined)
      written += ` w:${key}="${attributes[key]}"`;
  return `<w:${name}${written}/>`;
}

/** An element around those of its children that are given, or nothing. */
export function around(name: string, children: unknown[]): string {
  const content = children.filter(Boolean).join("");
  return content && `<w:${name}>${content}</w:${name}>`;
}

export const shading = (fill: string) =>
  tag("shd", { val: "clear", color: "auto", fill });

export const rule = (side: string, color: string, sz: number, space = 0) =>
  tag(side, { val: "single", sz, space, color });

export function runProperties(look: RunLook): string {
  const { style, font, color, tracking, points, fill } = look;
  return around("rPr", [
    style && tag("rStyle", { val: style }),
    font && tag("rFonts", { ascii: font, hAnsi: font, cs: font }),
    look.bold && tag("b"),
    look.italic && tag("i"),
    color && tag("color", { val: color }),
    tracking && tag("spacing", { val: tracking }),
    points && tag("sz", { val: points * 2 }),
    look.underline && tag("u", { val: "single" }),
    fill && shading(fill),
  ]);
}

export function paragraphProperties(look: ParagraphLook): string {
  const { style, numbering, border, fill, rightTab, spacing, indent } = look;
  return around("pPr", [
    style && tag("pStyle", { val: style }),
    look.keepNext && tag("keepNext"),
    look.newPage && tag("pageBreakBefore"),
    numbering &&
      around("numPr", [
        tag("ilvl", { val: numbering.level }),
        tag("numId", { val: numbering.id }),
      ]),
    border &&
      around(
        "pBdr",
        border.sides.map((side) =>
          rule(side, border.color, border.eighths, border.space),
        ),
      ),
    fill && shading(fill),
    rightTab &&
      around("tabs", [
        tag("tab", { val: "right", leader: rightTab.leader, pos: rightTab.at }),
      ]),
    spacing && tag("spacing", { ...spacing, lineRule: spacing.line && "auto" }),
    indent && tag("ind", indent),
    look.align && tag("jc", { val: look.align }),
    look.outline !== undefined && tag("outlineLvl", { val: look.outline }),
  ]);
}

const TEXT = '<w:t xml:space="preserve">';

export function run(text: string, look?: RunLook): string {
  const content = escaped(text)
    .replaceAll("\n", `</w:t><w:br/>${TEXT}`)
    .replaceAll("\t", `</w:t><w:tab/>${TEXT}`);
  return `<w:r>${look ? runProperties(look) : ""}${TEXT}${content}</w:t></w:r>`;
}

export function paragraph(runs: string, look: ParagraphLook = {}): string {
  return `<w:p>${paragraphProperties(look)}${runs}</w:p>`;
}

const fieldMark = (fldCharType: string) =>
  around("r", [tag("fldChar", { fldCharType })]);

/** What follows, up to `FIELD_END`, shows until the field is worked out. */
export const fieldStart = (instruction: string) =>
  `${fieldMark("begin")}<w:r><w:instrText xml:space="preserve"> ${instruction} </w:instrText></w:r>${fieldMark("separate")}`;

export const FIELD_END = fieldMark("end");

export const field = (instruction: string, shown: string) =>
  fieldStart(instruction) + run(shown) + FIELD_END;

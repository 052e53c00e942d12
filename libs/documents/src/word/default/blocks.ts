import type { Localized } from "@ronda/domain";
import type { REPORT_TEXTS } from "../../report/texts";
import { paragraph, run, type ParagraphLook } from "../markup/paragraphs";
import { AFTER_TABLE, shares, table, type Row } from "../markup/tables";

/** Letter, less its margins. */
export const TEXT_WIDTH = 9720;

/** One of the report's words, or any other text, in the template's language. */
export type Say = (text: keyof typeof REPORT_TEXTS | Localized) => string;

export const line = (text: string, style?: string, look?: ParagraphLook) =>
  paragraph(run(text), { style, ...look });

export const heading = (level: number, text: string, newPage = false) =>
  line(text, `Heading${level}`, { newPage });

export const cell = (text: string, look?: ParagraphLook) =>
  line(text, "TableText", look);

/** For each of a list, or if the tag has a value. */
export const section = (name: string, ...content: string[]) =>
  line(`{#${name}}`) + content.join("") + line(`{/${name}}`);

export const unless = (name: string, content: string) =>
  line(`{^${name}}`) + content + line(`{/${name}}`);

export const headings = (texts: string[], centredFrom = Infinity): Row => ({
  isHeading: true,
  cells: texts.map((text, x) =>
    line(text, "TableHeading", {
      keepNext: true,
      align: x < centredFrom ? undefined : "center",
    }),
  ),
});

export const grid = (weights: number[], rows: Row[]) =>
  table(shares(TEXT_WIDTH, weights), rows) + AFTER_TABLE;

/** A row that is left out when the tag has no value. */
export const optional = (label: string, name: string): [string, string] => [
  `{#${name}}${label}`,
  `{${name}}{/${name}}`,
];

/** Labels and their values. */
export function facts(pairs: [string, string][]): string {
  const rows = pairs.map(([label, value]) => ({
    cells: [line(label, "TableLabel"), cell(value)],
  }));
  return (
    table(shares(TEXT_WIDTH, [1, 3]), rows, { style: "ReportFacts" }) +
    AFTER_TABLE
  );
}

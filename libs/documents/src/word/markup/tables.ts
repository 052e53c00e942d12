import { sum } from "@ronda/domain";
import { around, paragraph, shading, tag } from "./paragraphs";

export interface Row {
  /** Each cell's paragraphs. A single cell spans the table. */
  cells: string[];
  /** Repeated at the top of each page, unless it is tall. */
  isHeading?: boolean;
  /** Word never splits a repeated row, and clips it at the page's end. */
  isTall?: boolean;
  /** Never split between pages. Word clips such a row if it is taller than one. */
  isWhole?: boolean;
  height?: number;
  fill?: string;
}

interface TableLook {
  /** Its id. */
  style?: string;
  indent?: number;
}

/** Parts of a width, in proportion to weights. */
export function shares(width: number, weights: number[]): number[] {
  const whole = sum(weights);
  return weights.map((weight) => Math.floor((width * weight) / whole));
}

const across = (name: string, w: number) => tag(name, { w, type: "dxa" });

/** Columns are fixed, so a long word breaks instead of leaving the page. */
export function table(widths: number[], rows: Row[], look: TableLook = {}) {
  const { style = "ReportTable", indent } = look;
  const isHeaded = rows[0]?.isHeading;
  const properties = around("tblPr", [
    tag("tblStyle", { val: style }),
    across("tblW", sum(widths)),
    indent && across("tblInd", indent),
    tag("tblLayout", { type: "fixed" }),
    tag("tblLook", { val: isHeaded ? "06A0" : "0680" }),
  ]);
  const grid = around(
    "tblGrid",
    widths.map((w) => tag("gridCol", { w })),
  );
  return around("tbl", [
    properties,
    grid,
    ...rows.map((row) => rowOf(row, widths)),
  ]);
}

function rowOf(row: Row, widths: number[]): string {
  const spans = row.cells.length < widths.length;
  const cells = row.cells.map((content, x) =>
    around("tc", [
      around("tcPr", [
        across("tcW", spans ? sum(widths) : (widths[x] ?? 0)),
        spans && tag("gridSpan", { val: widths.length }),
        row.fill && shading(row.fill),
        row.height && tag("vAlign", { val: "bottom" }),
      ]),
      content,
    ]),
  );
  const properties = around("trPr", [
    row.isWhole && tag("cantSplit"),
    row.height && tag("trHeight", { val: row.height }),
    row.isHeading && !row.isTall && tag("tblHeader"),
  ]);
  return around("tr", [properties, ...cells]);
}

/** Without it, Word joins two tables into one, and a cell cannot end. */
export const AFTER_TABLE = paragraph("", { style: "TableGap" });

import { sum } from "@ronda/domain";
import type { Content, CustomTableLayout } from "pdfmake/interfaces";
import type { Sheet } from "./sheet";
import { COLORS, GAP, WIDTH } from "./theme";

interface Tile {
  label: string;
  value: string;
  fill: string;
  color?: string;
  /** Its width, against the others' 1. */
  share?: number;
}

/** Large figures side by side, each under its label. */
export function tiles(sheet: Sheet, parts: Tile[], fontSize: number): Content {
  const [gap, inset] = [4, 9];
  const unit = (WIDTH + gap) / sum(parts.map(({ share = 1 }) => share));
  const columns = parts.map(({ label, value, fill, color, share = 1 }) => {
    const width = unit * share - gap;
    const inner = width - 2 * inset;
    const lines = [
      sheet.set(label, inner, { fontSize: 8, color: color ?? COLORS.quiet }),
      sheet.set(value, inner, { fontSize, bold: true, color, lineHeight: 1 }),
    ];
    return { width, stack: [panel(lines, width, fill, inset)] };
  });
  return { columns, columnGap: gap, marginTop: GAP };
}

/** A filled box, which may run over several pages. */
export function panel(
  content: Content,
  width: number,
  fill: string,
  inset: number,
) {
  const layout: CustomTableLayout = {
    hLineWidth: () => 0,
    vLineWidth: () => 0,
    paddingLeft: () => inset,
    paddingRight: () => inset,
    paddingTop: () => inset - 1,
    paddingBottom: () => inset - 2,
  };
  const body = [[{ stack: [content], fillColor: fill }]];
  return { layout, table: { widths: [width - 2 * inset], body } };
}

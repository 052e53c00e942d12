import type { Content } from "pdfmake/interfaces";
import { COLORS } from "../pdf/frame";

const COLUMNS = 3;
const COLUMN_WIDTH = 236;

/** Targets that are too many for the certificate's face, numbered down each column. */
export function annexOf(targets: string[], title: string): Content[] {
  const length = Math.ceil(targets.length / COLUMNS);
  const columns = Array.from({ length: COLUMNS }, (_, at) => ({
    width: COLUMN_WIDTH,
    start: at * length + 1,
    ol: targets.slice(at * length, (at + 1) * length),
    markerColor: COLORS.quiet,
  }));
  return [
    { text: title, fontSize: 16, bold: true, marginBottom: 12 },
    { columns, columnGap: 18, fontSize: 9 },
  ];
}

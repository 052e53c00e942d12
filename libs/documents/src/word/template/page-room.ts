import type { DXT } from "docxtemplater";
import type { Room } from "../content/drawings";
import { CELL_MARGIN } from "../markup/styles";

/** Letter, with margins of an inch: what Word gives a file that names no page. */
const USUAL = { w: 12240, h: 15840, margin: 1440 };

/** Room under a picture for its caption, and above it for a heading. */
const BESIDE_PICTURE = 1400;
const LEAST = 1440;

/** The space for content, in the template's smallest section. */
export function pageRoomOf(xml: string): Room {
  const sections = xml.match(/<w:sectPr\b.*?<\/w:sectPr>/gs) ?? [""];
  const rooms = sections.map((section) => {
    const length = (element: string, name: string, usual = USUAL.margin) => {
      const given = new RegExp(`<w:${element}\\b[^>]* w:${name}="-?(\\d+)`);
      return Number(given.exec(section)?.[1] ?? usual);
    };
    const margins = (one: string, other: string) =>
      length("pgMar", one) + length("pgMar", other);
    return {
      width: length("pgSz", "w", USUAL.w) - margins("left", "right"),
      height:
        length("pgSz", "h", USUAL.h) -
        margins("top", "bottom") -
        BESIDE_PICTURE,
    };
  });
  const least = (side: keyof Room) =>
    Math.max(LEAST, Math.min(...rooms.map((room) => room[side])));
  return { width: least("width"), height: least("height") };
}

/** Keeps the widths of the cells that are open, the innermost last. */
export function followCells(
  { tag, position, value }: DXT.Part,
  widths: number[],
) {
  if (tag === "w:tc" && position === "start") widths.push(Infinity);
  if (tag === "w:tc" && position === "end") widths.pop();
  const cell = /<w:tcW [^>]*>/.exec(value)?.[0] ?? "";
  const given = Number(/w:w="(\d+)/.exec(cell)?.[1]);
  if (!given) return;
  // A share is in fiftieths of a percent.
  const width = cell.includes('"pct"')
    ? ((widths[0] ?? 0) * given) / 5000
    : given;
  widths[widths.length - 1] = Math.max(
    Math.floor(width) - 2 * CELL_MARGIN,
    CELL_MARGIN,
  );
}

import type { Room } from "../content/drawings";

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

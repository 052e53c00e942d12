import { MAX_PICTURE_PAGES } from "../../report/limits";
import { uprightSize } from "../../report/read-picture";
import { LINE } from "../markup/styles";
import { escaped, OFFICE, RELATIONSHIPS } from "../package/xml";
import type { Embedded } from "./media";

const DRAWING = `${OFFICE}/drawingml/2006`;
const TWIPS_A_PIXEL = 15;
const EMUS_A_TWIP = 635;
const WHOLE = 100_000;

/** Shrunk further than this to fit one page, a screenshot could not be read. */
const LEAST_SHRINK = 0.6;

/** By Exif orientation. Word draws the pixels as they are stored. */
const TURNS = [
  "",
  ' flipH="1"',
  ' rot="10800000"',
  ' flipV="1"',
  ' rot="5400000" flipV="1"',
  ' rot="5400000"',
  ' rot="5400000" flipH="1"',
  ' rot="16200000"',
];

/** In twentieths of a point. */
export interface Room {
  width: number;
  height: number;
}

/** A run for each page of a picture: a tall one is cropped into several. */
export function drawingsOf(picture: Embedded, name: string, room: Room) {
  const pixels = uprightSize(picture);
  const longest = MAX_PICTURE_PAGES * room.height;
  const fullWidth = Math.min(
    pixels.width * TWIPS_A_PIXEL,
    room.width,
    (longest * pixels.width) / pixels.height,
  );
  const fullHeight = Math.min(
    (fullWidth * pixels.height) / pixels.width,
    longest,
  );
  const shrink = Math.min(1, room.height / fullHeight);
  // A turned picture is a camera's, never a scrolled page.
  const isCut = shrink < LEAST_SHRINK && picture.orientation === 1;
  const count = isCut ? Math.ceil(fullHeight / room.height) : 1;
  const size = isCut
    ? { width: fullWidth, height: fullHeight / count }
    : { width: fullWidth * shrink, height: fullHeight * shrink };
  const cut = (pieces: number) => Math.floor((WHOLE * pieces) / count);

  return Array.from({ length: count }, (_, at) => {
    const crop = `<a:srcRect t="${cut(at)}" b="${cut(count - at - 1)}"/>`;
    return drawing(picture, escaped(name), size, isCut ? crop : "");
  });
}

/** Its id is given once the whole document is known. */
function drawing(picture: Embedded, name: string, shown: Room, crop: string) {
  const emus = (twips: number) => Math.max(1, Math.round(twips)) * EMUS_A_TWIP;
  const [width, height] = [emus(shown.width), emus(shown.height)];
  // An extent is the size before turning.
  const [cx, cy] = picture.orientation > 4 ? [height, width] : [width, height];
  const extent = `cx="${cx}" cy="${cy}"`;

  return [
    `<w:r><w:drawing><wp:inline xmlns:wp="${DRAWING}/wordprocessingDrawing" distT="0" distB="0" distL="0" distR="0">`,
    `<wp:extent ${extent}/><wp:effectExtent l="9525" t="9525" r="9525" b="9525"/>`,
    `<wp:docPr id="0" name="Picture" descr="${name}"/>`,
    `<a:graphic xmlns:a="${DRAWING}/main"><a:graphicData uri="${DRAWING}/picture">`,
    `<pic:pic xmlns:pic="${DRAWING}/picture">`,
    `<pic:nvPicPr><pic:cNvPr id="0" name="Picture"/><pic:cNvPicPr/></pic:nvPicPr>`,
    `<pic:blipFill><a:blip xmlns:r="${RELATIONSHIPS}" r:embed="${picture.id}"/>${crop}<a:stretch><a:fillRect/></a:stretch></pic:blipFill>`,
    `<pic:spPr><a:xfrm${TURNS[picture.orientation - 1]}><a:off x="0" y="0"/><a:ext ${extent}/></a:xfrm>`,
    `<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>`,
    `<a:ln w="6350"><a:solidFill><a:srgbClr val="${LINE}"/></a:solidFill></a:ln></pic:spPr>`,
    `</pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>`,
  ].join("");
}

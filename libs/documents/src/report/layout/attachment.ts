import type { BlockOf, Outline } from "@ronda/domain";
import type { Content } from "pdfmake/interfaces";
import { MAX_PICTURE_PAGES } from "../limits";
import { LEAD } from "./headings";
import { linkTo } from "./runs";
import type { Figure, Sheet } from "./sheet";
import { COLORS, GAP, HEIGHT, WIDTH } from "./theme";

/** Points to a pixel, as on a screen. Nothing is shown larger. */
const NATURAL = 0.75;

/** Leaves room on its page for a heading above and a caption below. */
const TALLEST = HEIGHT - 100;

/** Fitted to one page, a picture stays legible at this scale, or in a phone's shape. */
const SMALLEST = 0.45;
const PHONE_SHAPE = 2.5;

/** Each slice repeats this much of the last, so that no line of text is lost in a cut. */
const OVERLAP = 14;

const LONGEST = MAX_PICTURE_PAGES * (TALLEST - OVERLAP) + OVERLAP;

/** What a page of a picture counts as, against a report's limit. */
const LINES_A_SLICE = 20;

const CAPTION = { fontSize: 8, color: COLORS.quiet };

function sizeOf(figure: Figure, limit: number) {
  const full = Math.min(limit / figure.width, NATURAL);
  const fitted = Math.min(full, TALLEST / figure.height);
  const isLegible =
    fitted >= SMALLEST || figure.height <= PHONE_SHAPE * figure.width;
  const scale =
    isLegible || figure.isTurned
      ? fitted
      : Math.min(full, LONGEST / figure.height);
  return { width: figure.width * scale, height: figure.height * scale };
}

/** How much of the page a block needs in order to start on it. */
export function roomFor(sheet: Sheet, block?: Outline[number]): number {
  const figure =
    block?.type === "attaches" && sheet.figures.get(block.data.file.url);
  if (figure) return Math.min(sizeOf(figure, WIDTH).height, TALLEST) + 40;
  if (block?.type === "header") return 2 * LEAD;
  return block?.type === "code" ? 168 : LEAD;
}

/** A picture over its name. Any other file, or a broken picture, is a link. */
export function attachment(
  sheet: Sheet,
  { title, file }: BlockOf<"attaches">["data"],
  width: number,
  page = "",
): Content {
  const name = file.name || sheet.t("attachment");
  const lead = title && title !== name ? `${title} · ` : "";
  const figure = sheet.figures.get(file.url);
  if (!figure) {
    const label = `${sheet.t("attachment")}: ${lead}`;
    const words = [
      { text: label, color: COLORS.quiet },
      { text: name, ...linkTo(page) },
    ];
    return { ...sheet.set(words, width), marginTop: GAP };
  }

  const slices = slicesOf(figure, sizeOf(figure, width));
  sheet.spend(slices.length * LINES_A_SLICE);
  return slices.map((slice, at) => {
    const part = slices.length > 1 ? ` (${at + 1}/${slices.length})` : "";
    const caption = sheet.set(lead + name + part, width, CAPTION);
    return {
      stack: [slice, { ...caption, marginTop: 4 }],
      unbreakable: caption.stack.length <= 4,
      marginTop: GAP,
    };
  });
}

/**
 * Windows onto one embedded picture. pdfmake crops an image only from an edge,
 * so those after the first are SVG, which finds the picture by its name.
 */
function slicesOf({ name }: Figure, size: { width: number; height: number }) {
  const { width } = size;
  const count = Math.ceil((size.height - OVERLAP) / (TALLEST - OVERLAP) - 1e-6);
  const slices = Math.max(count, 1);
  const height = (size.height - OVERLAP) / slices + OVERLAP;
  const frame = { x: 0, y: 0, w: width, h: height, lineWidth: 1 };

  return Array.from({ length: slices }, (_, at): Content => {
    const view = `0 ${at * (height - OVERLAP)} ${width} ${height}`;
    const image = `<image href="${name}" width="${width}" height="${size.height}"/>`;
    const svg = `<svg width="${width}" height="${height}" viewBox="${view}">${image}</svg>`;
    return [
      {
        canvas: [{ type: "rect", ...frame, lineColor: COLORS.rule }],
        marginBottom: -height,
      },
      at ? { svg } : { image: name, cover: { width, height, valign: "top" } },
    ];
  });
}

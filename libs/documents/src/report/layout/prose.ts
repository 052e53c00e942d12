import {
  outlineOf,
  type List,
  type Outline,
  type RichText,
} from "@ronda/domain";
import type { Content } from "pdfmake/interfaces";
import { attachment, roomFor } from "./attachment";
import { keptWithNext } from "./headings";
import { panel } from "./panels";
import { runsOf } from "./runs";
import type { Sheet } from "./sheet";
import { BODY_SIZE, COLORS, GAP, WIDTH } from "./theme";
import { writtenTable } from "./written-table";

const CODE_INSET = 9;
const INDENT = 10;

/** A longer number is wrapped, so that the deepest list has room for its text. */
const WIDEST_MARKER = 30;

/** Code of up to this many lines is not parted by a page's end. */
const MAX_WHOLE_LINES = 12;

/** Rich text. Its attachments link to `page`, where they can be fetched. */
export function prose(sheet: Sheet, { blocks }: RichText, page?: string) {
  function flow(outline: Outline, width: number): Content[] {
    return outline.map((block, at) => {
      switch (block.type) {
        case "paragraph": {
          const lines = sheet.set(runsOf(block.data, BODY_SIZE), width);
          return { ...lines, marginTop: GAP };
        }
        case "header": {
          const fontSize = block.data.level <= 2 ? 10.5 : BODY_SIZE;
          const style = { fontSize, bold: true };
          const lines = sheet.set(runsOf(block.data, fontSize), width, style);
          return keptWithNext(lines, 10, roomFor(sheet, outline[at + 1]));
        }
        case "code":
          return code(sheet, block.data.code, width);
        case "table":
          return writtenTable(sheet, block.data, width);
        case "attaches":
          return attachment(sheet, block.data, width, page);
        case "list":
          return list(block, width);
      }
    });
  }

  /** pdfmake's own lists put each marker after its text, for whoever copies or hears it. */
  function list({ style, start, items }: List, width: number): Content {
    const markerOf = (at: number) =>
      style === "ordered" ? `${start + at}.` : "•";
    const marker = Math.min(
      sheet.widthOf(markerOf(items.length)),
      WIDEST_MARKER,
    );
    const indent = INDENT + marker;
    const inner = width - indent;
    const stack = items.map((item, at) => ({
      columns: [
        {
          ...sheet.set(markerOf(at), WIDEST_MARKER, { color: COLORS.primary }),
          width: indent,
        },
        {
          width: inner,
          stack: [
            sheet.set(runsOf(item, BODY_SIZE), inner),
            ...flow(item.children, inner),
          ],
        },
      ],
      marginTop: 2,
    }));
    return { stack, marginTop: width === WIDTH ? GAP - 2 : 0 };
  }

  return flow(outlineOf(blocks), WIDTH);
}

function code(sheet: Sheet, text: string, width: number): Content {
  const style = { font: "Code", fontSize: 8, lineHeight: 1.1 };
  const lines = sheet.set(text, width - 2 * CODE_INSET, style);
  return {
    ...panel(lines, width, COLORS.panel, CODE_INSET),
    unbreakable: lines.stack.length <= MAX_WHOLE_LINES,
    marginTop: GAP,
  };
}

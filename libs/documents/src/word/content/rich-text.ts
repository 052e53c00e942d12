import {
  outlineOf,
  spansOf,
  type BlockOf,
  type Language,
  type List,
  type MarkedText,
  type Outline,
  type RichText,
  type Span,
} from "@ronda/domain";
import { foldEmptyLines } from "../../report/limits";
import { REPORT_TEXTS } from "../../report/texts";
import { paragraph, run, type ParagraphLook } from "../markup/paragraphs";
import { MONOSPACE } from "../markup/styles";
import { drawingsOf, type Room } from "./drawings";
import type { Media } from "./media";
import {
  LIST_INDENT,
  LIST_LEVELS,
  MAX_LIST_START,
  type Numbering,
} from "./numbering";
import { richTable } from "./rich-table";

/** The document that is being written, and the space at one place in it. */
export interface Place {
  language: Language;
  media: Media;
  numbering: Numbering;
  room: Room;
}

interface Setting {
  /** The level of Word heading that the text's own top level becomes. */
  topHeading: number;
  /** Where its files can be fetched. */
  filesAt?: string;
}

const LOWEST_HEADING = 6;
const CODE_PADDING = 110;
const NARROWEST_ROOM = 720;

export function richText({ blocks }: RichText, place: Place, setting: Setting) {
  const { media, numbering, room, language } = place;
  const levels = blocks.flatMap((block) =>
    block.type === "header" ? block.data.level : [],
  );
  const lowering = setting.topHeading - Math.min(...levels);

  const folded = (text: string) => foldEmptyLines(text, language);
  const runsOf = (text: MarkedText) =>
    text.marks?.length
      ? spansOf(text).map(runOf).join("")
      : run(folded(text.text));

  function runOf({ formats, ...span }: Span): string {
    const text = folded(span.text);
    const has = (type: string) =>
      formats.some((format) => format.type === type);
    const look = { bold: has("bold"), italic: has("italic") };
    const link = formats.find((format) => format.type === "link");
    const font = has("code") ? MONOSPACE : undefined;
    return (
      (link &&
        media.link(
          link.href,
          run(text, { ...look, style: "Hyperlink", font }),
        )) ??
      run(text, { ...look, style: font && "InlineCode" })
    );
  }

  function write(outline: Outline, depth: number): string {
    return outline.map((block) => blockOf(block, depth)).join("");
  }

  function blockOf(block: Outline[number], depth: number): string {
    const left = depth * LIST_INDENT;
    const width = Math.max(room.width - left, NARROWEST_ROOM);
    const inset = depth ? { indent: { left } } : {};

    switch (block.type) {
      case "header": {
        const level = Math.min(block.data.level + lowering, LOWEST_HEADING);
        return paragraph(runsOf(block.data), { style: `Heading${level}` });
      }
      case "paragraph":
        return paragraph(runsOf(block.data), inset);
      case "code":
        return paragraph(run(folded(block.data.code)), {
          style: "CodeBlock",
          indent: depth ? { left: left + CODE_PADDING } : undefined,
        });
      case "list":
        return listOf(block, depth);
      case "table":
        return richTable(block, { width, indent: left }, runsOf);
      case "attaches":
        return attachmentOf(block, width, inset);
    }
  }

  function listOf(list: List, depth: number): string {
    const level = Math.min(depth, LIST_LEVELS - 1);
    const isOrdered = list.style === "ordered";
    const isTyped = isOrdered && list.start > MAX_LIST_START;
    const look = isTyped
      ? { indent: { left: level * LIST_INDENT } }
      : {
          style: isOrdered ? "ListNumber" : "ListBullet",
          numbering: { id: numbering.idFor(list, level), level },
        };
    const numberOf = (at: number) =>
      isTyped ? run(`${list.start + at}. `) : "";
    return list.items
      .map(
        (item, at) =>
          paragraph(numberOf(at) + runsOf(item), look) +
          write(item.children, level + 1),
      )
      .join("");
  }

  function attachmentOf(
    { data }: BlockOf<"attaches">,
    width: number,
    inset: ParagraphLook,
  ) {
    const { title, file } = data;
    const name =
      title && file.name && title !== file.name
        ? `${title} (${file.name})`
        : title || file.name || "";
    const picture = media.picture(file.url);
    if (!picture) {
      const href = setting.filesAt ?? "";
      const label = run(`${REPORT_TEXTS.attachment[language]}: `);
      return paragraph(
        label + runOf({ text: name, formats: [{ type: "link", href }] }),
        inset,
      );
    }
    const figures = drawingsOf(picture, name, { ...room, width }).map(
      (drawing, at, { length }) =>
        paragraph(drawing, {
          ...inset,
          style: "Figure",
          keepNext: at === length - 1,
        }),
    );
    return (
      figures.join("") + paragraph(run(name), { ...inset, style: "Caption" })
    );
  }

  return write(outlineOf(blocks), 0);
}

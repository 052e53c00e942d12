/**
 * Rich text is blocks of plain text. Formatting is kept beside the text as
 * ranges, so no part of a document is ever markup.
 */
export interface RichText {
  blocks: Block[];
}

/** `from` (inclusive) and `to` (exclusive) count UTF-16 code units. */
export type Mark =
  | { type: "bold" | "italic" | "code"; from: number; to: number }
  | { type: "link"; from: number; to: number; href: string };

export interface AttachedFile {
  /** Names the file. Fetching it takes a signed URL. */
  url: string;
  name?: string;
  size?: number;
  content_type?: string;
}

export type Block =
  | { type: "header"; data: { level: number; text: string; marks?: Mark[] } }
  | { type: "paragraph"; data: { text: string; marks?: Mark[] } }
  | { type: "code"; data: { code: string; language?: string } }
  | { type: "attaches"; data: { title?: string; file: AttachedFile } }
  | {
      type: "list";
      data: {
        style: "ordered" | "unordered";
        items: string[];
        /** Each item's marks. */
        marks?: Mark[][];
        /** Each item's indentation, from 0. */
        depths?: number[];
        /** The first number, for steps that go on after a code block. */
        start?: number;
      };
    }
  | {
      type: "table";
      data: { withHeadings?: boolean; content: string[][]; marks?: Mark[][][] };
    };

export const EMPTY_RICH_TEXT: RichText = { blocks: [] };

export function richTextOf(text: string): RichText {
  return { blocks: text ? [{ type: "paragraph", data: { text } }] : [] };
}

function textsOf(block: Block): string[] {
  switch (block.type) {
    case "header":
    case "paragraph":
      return [block.data.text];
    case "code":
      return [block.data.code];
    case "list":
      return block.data.items;
    case "table":
      return block.data.content.flat();
    case "attaches":
      return [block.data.title ?? ""];
  }
}

export function plainTextOf({ blocks }: RichText): string {
  return blocks.flatMap(textsOf).join("\n");
}

export function attachmentsOf({ blocks }: RichText): AttachedFile[] {
  return blocks.flatMap((block) =>
    block.type === "attaches" ? [block.data.file] : [],
  );
}

export function isBlank(document: RichText): boolean {
  return !plainTextOf(document).trim() && !attachmentsOf(document).length;
}

/** Any other address, such as `javascript:`, stays text and is not a link. */
export function isLinkable(href: string): boolean {
  return /^(https?:\/\/|mailto:)/i.test(href);
}

/** The types that are shown in a page. Every other file is a download. */
export function isPicture(contentType: string | undefined): boolean {
  return /^image\/(png|jpeg|gif|webp)$/.test(contentType ?? "");
}

import {
  isLinkable,
  measureRichText,
  RICH_TEXT_LIMITS as LIMITS,
  RICH_TEXT_MEASURES,
  richTextOf,
  type Localized,
  type RichText,
  type RichTextMeasure,
} from "@ronda/domain";
import { z } from "zod";
import { saying } from "./fields";

/** Room for the longest rich text, with JSON's escapes. */
export const RICH_TEXT_BODY_LIMIT = 16 * 1024 * 1024;

const range = { from: z.int().min(0), to: z.int().min(0) };

const Marks = z.array(
  z.discriminatedUnion("type", [
    z.object({ type: z.enum(["bold", "italic", "code"]), ...range }),
    z.object({
      type: z.literal("link"),
      ...range,
      href: z
        .string()
        .max(4000)
        .refine(
          isLinkable,
          saying({
            en: "A link starts with http://, https:// or mailto:.",
            id: "Tautan harus diawali http://, https:// atau mailto:.",
          }),
        ),
    }),
  ]),
);

const block = <const T extends string, S extends z.ZodRawShape>(
  type: T,
  data: S,
) => z.object({ type: z.literal(type), data: z.object(data) });

const Block = z.discriminatedUnion("type", [
  block("header", {
    level: z.int().min(1).max(6),
    text: z.string(),
    marks: Marks.optional(),
  }),
  block("paragraph", { text: z.string(), marks: Marks.optional() }),
  block("code", { code: z.string(), language: z.string().max(30).optional() }),
  block("list", {
    style: z.enum(["ordered", "unordered"]).default("unordered"),
    items: z.array(z.string()),
    marks: z.array(Marks).optional(),
    depths: z.array(z.int().min(0).max(LIMITS.listDepth)).optional(),
    start: z.int().min(0).optional(),
  }),
  block("table", {
    withHeadings: z.boolean().optional(),
    content: z.array(z.array(z.string())),
    marks: z.array(z.array(Marks)).optional(),
  }),
  block("attaches", {
    title: z.string().optional(),
    file: z.object({
      url: z.string(),
      name: z.string().optional(),
      size: z.int().optional(),
      content_type: z.string().optional(),
    }),
  }),
]);

export const RichTextDocument: z.ZodType<RichText> = z
  .object({ blocks: z.array(Block) })
  .meta({ id: "RichText" });

const UNITS: Record<RichTextMeasure, Localized> = {
  characters: { en: "characters", id: "karakter" },
  blocks: { en: "blocks", id: "blok" },
  items: {
    en: "list items, table cells and formatted passages",
    id: "butir daftar, sel tabel, dan teks berformat",
  },
  attachments: { en: "attachments", id: "lampiran" },
};

/** Rich text as sent. A bare string is taken as one paragraph. */
export const RichTextInput = z
  .preprocess(
    (value: RichText | string) =>
      typeof value === "string" ? richTextOf(value) : value,
    RichTextDocument,
  )
  .superRefine((document, context) => {
    const size = measureRichText(document);
    const over = RICH_TEXT_MEASURES.find((name) => size[name] > LIMITS[name]);
    if (!over) return;
    const text = {
      en: `At most ${LIMITS[over].toLocaleString("en")} ${UNITS[over].en}.`,
      id: `Maksimal ${LIMITS[over].toLocaleString("id")} ${UNITS[over].id}.`,
    };
    context.addIssue({ code: "custom", ...saying(text) });
  });

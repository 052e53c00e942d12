import {
  ADMIN_ROLES,
  attachmentsOf,
  EMPTY_RICH_TEXT,
  isBlank,
  SEVERITIES,
  WRITE_UP_CATEGORIES,
} from "@ronda/domain";
import { z } from "zod";
import { oneLine } from "./account-fields";
import { endpoint } from "./endpoint";
import {
  CvssString,
  Done,
  Id,
  IdParams,
  REQUIRED,
  saying,
  Timestamp,
} from "./fields";
import { Weakness } from "./finding-inputs";
import { listQuery, PageFacts } from "./list";
import { RichTextDocument, RichTextInput } from "./rich-text";

const Category = z.enum(WRITE_UP_CATEGORIES);

const inBothLanguages = <Part extends z.ZodType>(part: Part) =>
  z.object({ en: part, id: part });

const Prose = RichTextInput.refine(
  (text) => !attachmentsOf(text).length,
  saying({
    en: "A write-up cannot hold files.",
    id: "Tulisan pustaka tidak dapat memuat berkas.",
  }),
);

export const WriteUpInput = z.object({
  category: Category,
  weakness: Weakness,
  cvss_string: CvssString.nullable().default(null),
  texts: inBothLanguages(
    z.object({
      title: oneLine(200).min(1),
      content: Prose.refine((text) => !isBlank(text), saying(REQUIRED)),
      impact: Prose.default(EMPTY_RICH_TEXT),
      remediation: Prose.default(EMPTY_RICH_TEXT),
    }),
  ),
});
export type WriteUpInput = z.output<typeof WriteUpInput>;

export const WriteUpRow = z.object({
  _id: Id,
  title: z.string().describe("In the caller's language."),
  category: Category,
  weakness: z.string(),
  cvss_string: z.string().nullable().describe("A suggestion."),
  cvss_score: z.number().nullable(),
  severity: z.enum(SEVERITIES),
  updated_at: Timestamp,
});
export type WriteUpRow = z.infer<typeof WriteUpRow>;

export const LibraryWriteUp = WriteUpRow.extend({
  revision: z.int(),
  texts: inBothLanguages(
    z.object({
      title: z.string(),
      content: RichTextDocument.describe("The description."),
      impact: RichTextDocument,
      remediation: RichTextDocument,
    }),
  ),
});
export type LibraryWriteUp = z.infer<typeof LibraryWriteUp>;

const readers = {
  roles: ["guardian", ...ADMIN_ROLES],
  permission: "finding:read",
} as const;
const editors = { roles: ADMIN_ROLES, permission: "program:manage" } as const;

const OneWriteUp = z.object({ writeup: LibraryWriteUp });
const BODY_LIMIT = 1024 * 1024;

export const listWriteUps = endpoint({
  method: "GET",
  path: "/bugbounty/:role/library/list",
  summary: "The finding library, searched by title and weakness",
  access: readers,
  query: listQuery({
    filters: { category: Category },
    sorts: ["title", "cvss_score", "updated_at"],
    defaultSort: "title",
  }),
  response: PageFacts.extend({ writeup: z.array(WriteUpRow) }),
});

export const writeUpDetail = endpoint({
  method: "GET",
  path: "/bugbounty/:role/library/detail/:id",
  summary: "One write-up, in both languages",
  access: readers,
  params: IdParams,
  response: OneWriteUp,
});

export const createWriteUp = endpoint({
  method: "POST",
  path: "/bugbounty/internal/library/create",
  summary: "Add a write-up to the library",
  access: editors,
  bodyLimit: BODY_LIMIT,
  body: WriteUpInput,
  response: OneWriteUp,
});

export const updateWriteUp = endpoint({
  method: "PUT",
  path: "/bugbounty/internal/library/update/:id",
  summary: "Replace a write-up. Findings made from it stay as they are",
  access: editors,
  params: IdParams,
  bodyLimit: BODY_LIMIT,
  body: WriteUpInput.extend({
    revision: z
      .int()
      .optional()
      .describe("The revision that was read. If it has moved on: 409."),
  }),
  response: OneWriteUp,
});

export const deleteWriteUp = endpoint({
  method: "DELETE",
  path: "/bugbounty/internal/library/delete/:id",
  summary: "Delete a write-up for good",
  access: editors,
  params: IdParams,
  response: Done,
});

import {
  ADMIN_ROLES,
  attachmentsOf,
  LANGUAGES,
  plainTextOf,
} from "@ronda/domain";
import { z } from "zod";
import { endpoint } from "./endpoint";
import { Id, IdParams, plainText, REQUIRED, saying, Timestamp } from "./fields";
import {
  RICH_TEXT_BODY_LIMIT,
  RichTextDocument,
  RichTextInput,
} from "./rich-text";

const MAX_SUMMARY_LENGTH = 50_000;

const READERS = {
  roles: ["company", ...ADMIN_ROLES],
  permission: "finding:read",
} as const;
const AUTHORS = { roles: ADMIN_ROLES, permission: "program:manage" } as const;

const Counter = z.int().min(0).max(1_000_000);
const Language = z.enum(LANGUAGES);
const Rejected = z.enum(["include", "omit"]);
const Edition = z.object({
  language: Language.optional().describe("The caller's, if left out."),
  rejected: Rejected.default("omit"),
});

export const ReportVersion = z.object({
  _id: Id,
  number: z.int(),
  language: Language,
  rejected: Rejected,
  note: z.string(),
  file_name: z.string(),
  size: z.int(),
  sha256: z.string().describe("Of the PDF, in hexadecimal."),
  published_at: Timestamp,
});
export type ReportVersion = z.infer<typeof ReportVersion>;

export const SummaryDraft = z.object({
  content: RichTextDocument,
  revision: z.int().describe("Rises with each save, from 0."),
});
export type SummaryDraft = z.infer<typeof SummaryDraft>;

export const FinalReport = z.object({
  version: z.array(ReportVersion).describe("The latest first."),
  summary: RichTextDocument.describe("As the latest version has it."),
  draft: SummaryDraft.extend({
    untriaged: z.int().describe("Findings that a version would leave out."),
    unconfirmed: z.int().describe("Findings that it would list as validating."),
  })
    .nullable()
    .describe("For those who may publish."),
});
export type FinalReport = z.infer<typeof FinalReport>;

export const finalReport = endpoint({
  method: "GET",
  path: "/bugbounty/:role/program/final-report/detail/:id",
  summary: "An engagement's published reports, and the draft of its summary",
  access: READERS,
  params: IdParams,
  response: FinalReport,
});

export const suggestSummary = endpoint({
  method: "GET",
  path: "/bugbounty/internal/program/final-report/suggestion/:id",
  summary: "A starting text for the executive summary, from today's figures",
  access: AUTHORS,
  params: IdParams,
  query: Edition.pick({ language: true }),
  response: z.object({ content: RichTextDocument }),
});

export const saveSummary = endpoint({
  method: "PUT",
  path: "/bugbounty/internal/program/final-report/summary/:id",
  summary: "Save the draft of an engagement's executive summary",
  access: AUTHORS,
  params: IdParams,
  bodyLimit: RICH_TEXT_BODY_LIMIT,
  body: z.object({
    content: RichTextInput.refine(
      (document) => !attachmentsOf(document).length,
      saying({
        en: "The summary cannot hold files.",
        id: "Ringkasan tidak dapat memuat berkas.",
      }),
    ).refine(
      (document) => plainTextOf(document).length <= MAX_SUMMARY_LENGTH,
      saying({
        en: `At most ${MAX_SUMMARY_LENGTH.toLocaleString("en")} characters.`,
        id: `Maksimal ${MAX_SUMMARY_LENGTH.toLocaleString("id")} karakter.`,
      }),
    ),
    revision: Counter.describe("The one that was read. Any other is a 409."),
  }),
  response: SummaryDraft.pick({ revision: true }),
});

export const previewFinalReport = endpoint({
  method: "GET",
  path: "/bugbounty/internal/program/final-report/preview/:id",
  summary: "The PDF that publishing would give now, without its number",
  access: AUTHORS,
  params: IdParams,
  hourlyLimit: 120,
  query: Edition,
  isDownload: true,
  response: z.unknown(),
});

export const publishFinalReport = endpoint({
  method: "POST",
  path: "/bugbounty/internal/program/final-report/publish/:id",
  summary: "Freeze the report as a PDF, and give it to the company",
  access: AUTHORS,
  params: IdParams,
  hourlyLimit: 120,
  body: Edition.extend({
    version: Counter.min(1).describe(
      "The next number. Any other is a 409, so a repeat publishes nothing.",
    ),
    revision: Counter.describe("Of the summary that was read."),
    note: plainText(500)
      .default("")
      .describe("What changed. Required from version 2."),
  }).refine(({ version, note }) => version === 1 || note, {
    path: ["note"],
    ...saying(REQUIRED),
  }),
  response: z.object({ version: ReportVersion }),
});

export const downloadFinalReport = endpoint({
  method: "GET",
  path: "/bugbounty/:role/program/final-report/download/:id",
  summary: "A published version's PDF. Each download is audited",
  access: READERS,
  params: IdParams,
  isDownload: true,
  response: z.unknown(),
});

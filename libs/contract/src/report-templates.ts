import { ADMIN_ROLES, LANGUAGES } from "@ronda/domain";
import { z } from "zod";
import { Name } from "./account-fields";
import { endpoint } from "./endpoint";
import { Done, Id, IdParams, Timestamp } from "./fields";

export const MAX_TEMPLATE_BYTES = 10 * 2 ** 20;
export const MAX_FORM_ANSWER = 2000;
export const WORD_REPORT_NAME = "Generated-Document.docx";

/** The `_id` of the template that Ronda ships with. */
export const DEFAULT_TEMPLATE = "default";

const READERS = { roles: ADMIN_ROLES, permission: "program:read" } as const;
const EDITORS = { roles: ADMIN_ROLES, permission: "program:manage" } as const;

const TemplateId = z.union([Id, z.literal(DEFAULT_TEMPLATE)]);
const ChosenLanguage = z
  .enum(LANGUAGES)
  .optional()
  .describe("The caller's, if left out.");

export const ReportTemplate = z.object({
  _id: TemplateId,
  url: z.string().describe("Names the template in an export."),
  title: z.string(),
  form: z
    .record(z.string(), z.string())
    .describe("A key for each {form.key} tag, with an empty text."),
  updated_at: Timestamp.nullable().describe("Null for the default."),
  allowed_actions: z.array(z.enum(["replace", "rename", "delete"])),
});
export type ReportTemplate = z.infer<typeof ReportTemplate>;

const TemplateAnswer = z.object({ template: ReportTemplate });

export const listReportTemplates = endpoint({
  method: "GET",
  path: "/reference/internal/template/detail/bugbounty-template-export-report",
  summary: "The Word templates, the default first",
  access: READERS,
  response: z.object({ data: z.array(ReportTemplate) }),
});

export const uploadReportTemplate = endpoint({
  method: "POST",
  path: "/reference/internal/template/create",
  summary: "Add a Word template. A 422 names each problem in the file",
  access: EDITORS,
  encoding: "multipart",
  body: z.object({
    file: z.file(),
    title: Name.optional().describe("The file's name, if left out."),
  }),
  response: TemplateAnswer,
});

export const replaceReportTemplate = endpoint({
  method: "POST",
  path: "/reference/internal/template/replace/:id",
  summary: "Give a Word template a new file, checked like the first",
  access: EDITORS,
  encoding: "multipart",
  params: IdParams,
  body: z.object({ file: z.file() }),
  response: TemplateAnswer,
});

export const renameReportTemplate = endpoint({
  method: "PUT",
  path: "/reference/internal/template/update/:id",
  summary: "Rename a Word template",
  access: EDITORS,
  params: IdParams,
  body: z.object({ title: Name }),
  response: TemplateAnswer,
});

export const deleteReportTemplate = endpoint({
  method: "DELETE",
  path: "/reference/internal/template/delete/:id",
  summary: "Delete a Word template",
  access: EDITORS,
  params: IdParams,
  response: Done,
});

export const downloadReportTemplate = endpoint({
  method: "GET",
  path: "/reference/internal/template/download/:id",
  summary: "A Word template's file. The default comes in either language",
  access: READERS,
  params: z.object({ id: TemplateId }),
  query: z.object({ language: ChosenLanguage }),
  isDownload: true,
  response: z.unknown(),
});

export const generateReport = endpoint({
  method: "POST",
  path: "/bugbounty/internal/program/generate-report/:id",
  summary: "An engagement's report as a Word file. Audited as an export",
  access: { roles: ADMIN_ROLES, permission: "finding:read" },
  onlyReads: true,
  params: IdParams,
  hourlyLimit: 120,
  body: z.object({
    url: z
      .string()
      .min(1)
      .max(2048)
      .describe("A listed template's. It is never fetched."),
    certificate_id: z
      .union([Id, z.literal("")])
      .nullish()
      .describe("A valid certificate of this engagement."),
    form: z
      .record(z.string(), z.string().max(MAX_FORM_ANSWER).nullable())
      .optional(),
    language: ChosenLanguage,
    rejected: z.enum(["include", "omit"]).default("include"),
  }),
  isDownload: true,
  response: z.unknown(),
});

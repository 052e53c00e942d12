import {
  API_PREFIX,
  DEFAULT_TEMPLATE,
  downloadReportTemplate,
  type ReportTemplate,
} from "@ronda/contract";
import type { Language } from "@ronda/domain";
import type { TemplateRow } from "./report-templates.table";

const DEFAULT_TITLE = { en: "Default report", id: "Laporan bawaan" };

const DEFAULT_FIELDS = [
  "author",
  "start_date",
  "end_date",
  "client_name",
  "client_phone",
  "client_email",
];

export const templateUrl = (id: string) =>
  API_PREFIX + downloadReportTemplate.path.replace(":id", id);

const formOf = (fields: string[]) =>
  Object.fromEntries(fields.map((field) => [field, ""]));

export function presentTemplate(row: TemplateRow): ReportTemplate {
  return {
    _id: row.id,
    url: templateUrl(row.id),
    title: row.title,
    form: formOf(row.fields),
    updated_at: row.updatedAt.toISOString(),
    allowed_actions: ["replace", "rename", "delete"],
  };
}

export function presentDefaultTemplate(language: Language): ReportTemplate {
  return {
    _id: DEFAULT_TEMPLATE,
    url: templateUrl(DEFAULT_TEMPLATE),
    title: DEFAULT_TITLE[language],
    form: formOf(DEFAULT_FIELDS),
    updated_at: null,
    allowed_actions: [],
  };
}

export { useReportTemplates } from "./endpoints";
export * from "./export-word-button";
export * from "./tag-reference";
export * from "./use-field-label";

export * from "./checklist-panel";
export * from "./checklist-progress";
export { useChecklistTemplates, useCreateChecklistTemplate } from "./endpoints";
export * from "./import/checklist-import-dialog";
export * from "./load-checklist-page";
export * from "./objectives";

export * from "./checklist-panel";
export * from "./checklist-progress";

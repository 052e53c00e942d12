export { ActionBar } from "./action-bar";
export * from "./load-editor-page";
export * from "./scope/scope-list-field";
export * from "./sections/company-field";

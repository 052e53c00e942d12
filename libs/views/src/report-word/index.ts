export * from "./export-word-button";

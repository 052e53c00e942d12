export * from "./export-pdf-button";

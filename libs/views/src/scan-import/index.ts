export * from "./dry-run";
export * from "./import-button";

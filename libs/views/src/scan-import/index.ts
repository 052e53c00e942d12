export * from "./dry-run";

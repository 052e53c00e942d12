export * from "./surface-changes";
export * from "./surface-table";

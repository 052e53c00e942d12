export * from "./list/open-stats";
export * from "./list/vulnerability-table";
export * from "./load-vulnerability-page";
export * from "./tags";

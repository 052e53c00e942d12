export * from "./endpoints";
export * from "./finding-table";
export * from "./use-finding-columns";
export * from "./use-finding-filters";
export * from "./use-finding-list";

export type { Column } from "./column";
export * from "./data-table";
export * from "./filter-bar";
export type { ListDefinition, ListParams, SortField } from "./list-params";
export * from "./paged-list";
export * from "./responsive-table";
export * from "./row-title";
export * from "./use-list-state";

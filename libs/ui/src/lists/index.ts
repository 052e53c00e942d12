export type { Column } from "./column";
export * from "./data-table";
export * from "./dialog-table";
export * from "./filter-bar";
export {
  listPath,
  type ListDefinition,
  type ListParams,
  type SortField,
} from "./list-params";
export * from "./long-table";
export * from "./paged-list";
export * from "./pager";
export * from "./responsive-table";
export * from "./row-actions";
export * from "./row-title";
export * from "./tick-bar";
export * from "./use-list-state";
export * from "./use-ticks";

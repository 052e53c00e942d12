export * from "./empty-state";
export * from "./error-state";
export * from "./query-page";
export * from "./query-state";
export * from "./skeletons";

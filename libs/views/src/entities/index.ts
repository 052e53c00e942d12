export * from "./add-entities-button";
export * from "./entity-table";
export * from "./entity-value";
export * from "./use-entity-list";

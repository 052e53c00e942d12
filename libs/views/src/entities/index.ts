export * from "./entity-value";

export { timesOf } from "./day-range";
export * from "./filter";
export * from "./filter-controls";
export * from "./options-of";
export * from "./search-field";

export * from "./language";
export * from "./money";
export * from "./rich-text";
export * from "./visible-text";

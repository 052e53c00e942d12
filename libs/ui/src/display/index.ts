export * from "./avatars";
export * from "./date-time";
export * from "./format-date";
export * from "./money";
export * from "./plain-text";
export * from "./tag";
export * from "./use-format-number";

export * from "./rich-text";
export * from "./texts";
export * from "./upload";

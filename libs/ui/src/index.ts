export * from "./display";
export * from "./forms";
export * from "./layout";
export * from "./rich-text";
export * from "./states";
export * from "./texts";
export * from "./theme";
export * from "./upload";

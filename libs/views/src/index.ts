export * from "./cvss";
export * from "./evidence";
export type * from "./feature";
export * from "./finding-list";
export * from "./findings";
export * from "./home";
export * from "./programs";
export * from "./weaknesses";

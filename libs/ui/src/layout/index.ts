export * from "./callout";
export * from "./facts";
export * from "./link-tabs";
export * from "./page";
export * from "./section";
export * from "./stat";
export * from "./use-document-title";
export * from "./with-aside";

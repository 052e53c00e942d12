export * from "./count-link";
export * from "./endpoints";
export * from "./findings-section";
export * from "./part-heading";
export * from "./programs-section";
export * from "./queue-tiles";
export * from "./step-list";
export * from "./view-all";

export * from "./budget-stat";
export * from "./endpoints";
export * from "./findings-section";
export * from "./open-findings";
export * from "./program-count";
export * from "./programs-section";
export * from "./view-all";

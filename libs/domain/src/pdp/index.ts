export * from "./duties";
export * from "./labels";
export * from "./questions";
export * from "./readiness";

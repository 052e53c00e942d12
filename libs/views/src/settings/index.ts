export { Refusal, showRefusalIn } from "./confirming";
export * from "./panel-skeleton";
export * from "./settings-feature";
export * from "./settings-page";

export * from "./show-refusal";
export * from "./use-errand";

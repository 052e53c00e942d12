export * from "./origins";
export * from "./period-picker";
export * from "./use-choice";

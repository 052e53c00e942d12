export * from "./pdp-gaps";
export * from "./pdp-scores";

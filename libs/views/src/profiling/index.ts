export * from "./profiling-panel";

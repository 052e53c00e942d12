export * from "./trend-chart";

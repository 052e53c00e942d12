export * from "./reports-panel";

export * from "./ownership-view";

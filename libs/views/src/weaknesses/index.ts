export * from "./weakness-field";

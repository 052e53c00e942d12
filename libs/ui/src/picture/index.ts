export * from "./picture-field";

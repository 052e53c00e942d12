export * from "./document-field";
export * from "./picture-field";

export * from "./confirm-dialog";
export * from "./form-text-field";

export * from "./confirmed-dialog";
export * from "./current-password-field";
export * from "./refusal";
export * from "./use-confirmed-form";

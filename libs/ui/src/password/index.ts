export * from "./new-password-field";
export { PasswordField } from "./password-field";
export * from "./with-password-rule";

export {
  PasswordOrCodeField,
  Refusal,
  showRefusalIn,
  usePasswordOrCodeForm,
} from "./confirming";
export * from "./in-person";
export * from "./panel-skeleton";
export * from "./save-file";
export * from "./settings-feature";
export * from "./settings-page";
export * from "./profile/language-options";
export * from "./save-button";
export * from "./tokens/member-tokens";

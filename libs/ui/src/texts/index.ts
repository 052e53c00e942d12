export * from "./define-texts";
export * from "./start-i18n";
export * from "./use-language";

export * from "./define-texts";
export { renamePlatform, usePlatformName } from "./platform-name";
export * from "./start-i18n";
export * from "./use-language";

export * from "./in-language";
export * from "./kit/disclosure-kit";
export * from "./launch/authority-field";
export * from "./launch/disclosure-preview";
export * from "./launch/name-field";
export * from "./tab-memory";
export * from "./use-kept-form";
export * from "./use-unload-warning";

export * from "./asset-picker-dialog";
export * from "./endpoints";
export * from "./import/asset-import-dialog";
export * from "./import/scope-import-dialog";
export * from "./tag-list";
export * from "./use-leading-asset-columns";

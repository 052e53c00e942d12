export * from "./drop-zone";
export type { SignFile, UploadFile } from "./file-access";
export * from "./file-field";
export { formatFileSize } from "./file-size";
export * from "./icon-action";
export * from "./local-file-row";
export * from "./transfer-row";
export * from "./upload";
export * from "./use-transfers";

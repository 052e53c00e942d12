export type { SignFile, UploadFile } from "./file-access";
export { formatFileSize } from "./file-size";
export * from "./upload";

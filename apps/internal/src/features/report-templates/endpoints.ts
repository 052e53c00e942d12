import { defineMutation } from "@ronda/api-client";
import {
  deleteReportTemplate,
  renameReportTemplate,
  replaceReportTemplate,
  uploadReportTemplate,
} from "@ronda/contract";

const invalidates = ["Template"] as const;

/** The dialog lists why a file was not saved. */
const silent = true;

export const useUpload = defineMutation(uploadReportTemplate, {
  invalidates,
  silent,
});
export const useReplace = defineMutation(replaceReportTemplate, {
  invalidates,
  silent,
});
export const useRename = defineMutation(renameReportTemplate, { invalidates });
export const useDelete = defineMutation(deleteReportTemplate, { invalidates });

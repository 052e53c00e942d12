import { defineMutation, defineQuery } from "@ronda/api-client";
import {
  checklistTemplateDetail,
  deleteChecklistTemplate,
  setDefaultChecklist,
  updateChecklistTemplate,
} from "@ronda/contract";

const invalidates = ["Checklist"] as const;

export const useTemplate = defineQuery(checklistTemplateDetail, {
  provides: ["Checklist"],
});
export const useUpdateTemplate = defineMutation(updateChecklistTemplate, {
  invalidates,
  silent: [409],
});
export const useSetDefault = defineMutation(setDefaultChecklist, {
  invalidates,
});

/** Invalidates nothing: the checklist's own page would ask for what is gone. */
export const useDeleteTemplate = defineMutation(deleteChecklistTemplate);

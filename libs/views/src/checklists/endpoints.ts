import { defineMutation, defineQuery } from "@ronda/api-client";
import {
  checklistDetail,
  createChecklistTemplate,
  listChecklists,
  listChecklistTemplates,
  markChecklist,
  noteChecklistItem,
  replaceChecklist,
  startChecklistFinding,
} from "@ronda/contract";

const invalidates = ["Checklist"] as const;

export const useChecklists = defineQuery(listChecklists, {
  provides: ["Checklist", "Program"],
});
export const useChecklist = defineQuery(checklistDetail, {
  provides: ["Checklist", "Finding"],
});
export const useChecklistTemplates = defineQuery(listChecklistTemplates, {
  provides: ["Checklist"],
});

export const useMarkItems = defineMutation(markChecklist, { invalidates });
export const useWriteNote = defineMutation(noteChecklistItem, {
  invalidates,
  silent: true,
});
export const useStartFinding = defineMutation(startChecklistFinding, {
  invalidates: ["Finding"],
});
export const useReplaceChecklist = defineMutation(replaceChecklist, {
  invalidates,
  silent: [409],
});
export const useCreateChecklistTemplate = defineMutation(
  createChecklistTemplate,
  { invalidates },
);

import {
  callApi,
  defineInfiniteQuery,
  defineMutation,
  defineQuery,
} from "@ronda/api-client";
import {
  addIncidentEvent,
  addIncidentEvidence,
  addIncidentTask,
  applyPlaybook,
  commentOnIncident,
  completeIncidentTask,
  correctIncidentEvent,
  listIncidentEvidence,
  listIncidentTasks,
  listTimeline,
  removeIncidentEvidence,
  removeIncidentTask,
  reopenIncidentTask,
  strikeIncidentEvent,
  updateIncidentTask,
} from "@ronda/contract";
import type { UploadFile } from "@ronda/ui";

const reads = { provides: ["Incident"] } as const;
const writes = { invalidates: ["Incident"] } as const;
const fromForm = { ...writes, silent: true } as const;

export const useTimeline = defineInfiniteQuery(listTimeline, reads);
export const useComment = defineMutation(commentOnIncident, fromForm);
export const useAddEvent = defineMutation(addIncidentEvent, fromForm);
export const useCorrectEvent = defineMutation(correctIncidentEvent, fromForm);
export const useStrikeEvent = defineMutation(strikeIncidentEvent, fromForm);

export const useTasks = defineQuery(listIncidentTasks, reads);
export const useApplyPlaybook = defineMutation(applyPlaybook, writes);
export const useAddTask = defineMutation(addIncidentTask, fromForm);
export const useUpdateTask = defineMutation(updateIncidentTask, fromForm);
export const useCompleteTask = defineMutation(completeIncidentTask, writes);
export const useReopenTask = defineMutation(reopenIncidentTask, writes);
export const useRemoveTask = defineMutation(removeIncidentTask, writes);

export const useEvidence = defineQuery(listIncidentEvidence, reads);
export const useRemoveEvidence = defineMutation(
  removeIncidentEvidence,
  fromForm,
);

export const uploadTo =
  (id: string, note: string): UploadFile<unknown> =>
  (file, transfer) =>
    callApi(
      addIncidentEvidence,
      { params: { id }, body: { file, note } },
      transfer,
    );

import { defineMutation, defineQuery } from "@ronda/api-client";
import {
  createPlaybook,
  deletePlaybook,
  listPlaybooks,
  resetPlaybook,
  updatePlaybook,
} from "@ronda/contract";

// An incident's tasks tab offers the playbooks.
const writes = { invalidates: ["ResponseSettings", "Incident"] } as const;
const fromForm = { ...writes, silent: true } as const;

export const usePlaybooks = defineQuery(listPlaybooks, {
  provides: ["ResponseSettings"],
});
export const useCreatePlaybook = defineMutation(createPlaybook, fromForm);
export const useUpdatePlaybook = defineMutation(updatePlaybook, fromForm);
export const useResetPlaybook = defineMutation(resetPlaybook, writes);
export const useDeletePlaybook = defineMutation(deletePlaybook, writes);

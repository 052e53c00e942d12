import { defineMutation } from "@ronda/api-client";
import { createWriteUp, deleteWriteUp, updateWriteUp } from "@ronda/contract";

const saving = { invalidates: ["Library"], silent: [422] } as const;

export const useCreateWriteUp = defineMutation(createWriteUp, saving);
export const useUpdateWriteUp = defineMutation(updateWriteUp, saving);
// It invalidates nothing: the open page would ask for a write-up now gone.
export const useDeleteWriteUp = defineMutation(deleteWriteUp);

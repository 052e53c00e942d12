import { defineMutation, defineQuery } from "@ronda/api-client";
import {
  createFinding,
  findingDetail,
  programDetail,
  updateDraft,
} from "@ronda/contract";

export const useProgram = defineQuery(programDetail, { provides: ["Program"] });

/** Read once: from then on the form, not the server, has the latest text. */
export const useDraft = defineQuery(findingDetail);

const invalidates = ["Finding", "Program"] as const;
export const useCreateFinding = defineMutation(createFinding, { invalidates });
export const useUpdateDraft = defineMutation(updateDraft, { invalidates });

import { defineMutation, defineQuery } from "@ronda/api-client";
import {
  changeFindingStatus,
  commentOnFinding,
  deleteDraft,
  findingDetail,
  sampleFinding,
} from "@ronda/contract";

export const useFindingDetail = defineQuery(findingDetail, {
  provides: ["Finding"],
});

export const useSampleFinding = defineQuery(sampleFinding);

export const useChangeStatus = defineMutation(changeFindingStatus, {
  invalidates: ["Finding", "Program", "Wallet"],
  silent: true,
});

export const useComment = defineMutation(commentOnFinding, {
  invalidates: ["Finding"],
  silent: true,
});

export const useDeleteDraft = defineMutation(deleteDraft);

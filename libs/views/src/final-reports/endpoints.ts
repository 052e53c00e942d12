import { defineMutation, defineQuery } from "@ronda/api-client";
import { finalReport, publishFinalReport, saveSummary } from "@ronda/contract";

export const useFinalReport = defineQuery(finalReport, {
  provides: ["Report", "Finding", "Program"],
});

export const useSaveSummary = defineMutation(saveSummary, {
  invalidates: ["Report"],
});
export const usePublishReport = defineMutation(publishFinalReport, {
  invalidates: ["Report"],
});

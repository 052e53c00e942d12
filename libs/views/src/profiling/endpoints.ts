import { defineMutation, defineQuery } from "@ronda/api-client";
import {
  addProfilingAssets,
  listProfilingEntries,
  listProfilingPrograms,
  profilingSummary,
  reportProfilingEntries,
  reviewProfilingEntries,
  updateProfilingEntry,
  withdrawProfilingEntry,
} from "@ronda/contract";

const provides = ["Profiling", "Program"] as const;
const invalidates = ["Profiling"] as const;

export const useProfilingPrograms = defineQuery(listProfilingPrograms, {
  provides,
});
export const useProfilingSummary = defineQuery(profilingSummary, { provides });
export const useEntries = defineQuery(listProfilingEntries, {
  provides: [...provides, "Asset"],
});

export const useReportEntries = defineMutation(reportProfilingEntries, {
  invalidates,
  silent: [422],
});
export const useUpdateEntry = defineMutation(updateProfilingEntry, {
  invalidates,
  silent: true,
});
export const useWithdrawEntry = defineMutation(withdrawProfilingEntry, {
  invalidates,
});
export const useReviewEntries = defineMutation(reviewProfilingEntries, {
  invalidates,
});
export const useAddAssets = defineMutation(addProfilingAssets, {
  invalidates: ["Asset"],
});

import { defineMutation, defineQuery } from "@ronda/api-client";
import {
  createEngagement,
  createProgram,
  listCompanies,
  updateEngagement,
  updateProgram,
} from "@ronda/contract";

// Saving adds the scope's new assets to the inventory.
const invalidates = ["Program", "Asset"] as const;

export const useCreateProgram = defineMutation(createProgram, { invalidates });
export const useUpdateProgram = defineMutation(updateProgram, { invalidates });
export const useCreateEngagement = defineMutation(createEngagement, {
  invalidates,
});
export const useUpdateEngagement = defineMutation(updateEngagement, {
  invalidates,
});
export const useCompanies = defineQuery(listCompanies, {
  provides: ["Company"],
});

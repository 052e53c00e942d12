import { defineMutation, defineQuery } from "@ronda/api-client";
import { incidentTargets, updateIncidentTargets } from "@ronda/contract";

export const useTargets = defineQuery(incidentTargets, {
  provides: ["ResponseSettings"],
});
export const useSaveTargets = defineMutation(updateIncidentTargets, {
  invalidates: ["ResponseSettings", "Incident"],
});

import { defineMutation, defineQuery } from "@ronda/api-client";
import {
  addEntities,
  addIncidentEntities,
  listIncidentEntities,
  removeEntities,
  removeIncidentEntities,
} from "@ronda/contract";

const both = ["Alert", "Incident"] as const;

export const useIncidentEntities = defineQuery(listIncidentEntities, {
  provides: both,
});

/** For dry runs, which change nothing. */
export const useListTrial = defineQuery(addEntities, { provides: both });
export const useIncidentTrial = defineQuery(addIncidentEntities, {
  provides: both,
});

const writes = { invalidates: both };

export const useAddToList = defineMutation(addEntities, writes);
export const useAddToIncident = defineMutation(addIncidentEntities, writes);
export const useRemoveFromList = defineMutation(removeEntities, writes);
export const useRemoveFromIncident = defineMutation(
  removeIncidentEntities,
  writes,
);

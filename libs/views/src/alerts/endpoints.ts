import { defineMutation, defineQuery } from "@ronda/api-client";
import {
  acknowledgeAlerts,
  alertDetail,
  dismissAlerts,
  escalateAlerts,
  listAlertEvents,
  listAlerts,
  listAlertSources,
  listEntities,
  mergeAlerts,
  removeAlerts,
  restoreAlerts,
} from "@ronda/contract";

const reads = { provides: ["Alert"] } as const;
const writes = { invalidates: ["Alert", "Incident"], silent: true } as const;

export const useAlerts = defineQuery(listAlerts, reads);
export const useAlert = defineQuery(alertDetail, reads);
// Not live, or a flood would carry off the event that is being read.
export const useAlertEvents = defineQuery(listAlertEvents);
export const useEntityChoices = defineQuery(listEntities);
export const useSources = defineQuery(listAlertSources, {
  provides: ["ResponseSettings"],
});

export const useAcknowledge = defineMutation(acknowledgeAlerts, writes);
export const useDismiss = defineMutation(dismissAlerts, writes);
export const useRestore = defineMutation(restoreAlerts, writes);
export const useEscalate = defineMutation(escalateAlerts, writes);
export const useMerge = defineMutation(mergeAlerts, writes);
export const useRemove = defineMutation(removeAlerts, writes);

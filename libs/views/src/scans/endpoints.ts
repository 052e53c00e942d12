import { defineMutation, defineQuery } from "@ronda/api-client";
import {
  cancelScan,
  changeSchedule,
  createSchedules,
  deleteSchedule,
  listEngines,
  listScans,
  listSchedules,
  retryScan,
  scanDetail,
  startScans,
  suggestTargets,
} from "@ronda/contract";

const READS = { provides: ["Scan"] } as const;
const WRITES = { invalidates: ["Scan"] } as const;
const ORDERS = { ...WRITES, silent: true } as const;

export const useScans = defineQuery(listScans, READS);
export const useScanDetail = defineQuery(scanDetail, READS);
export const useSchedules = defineQuery(listSchedules, READS);
export const useEngines = defineQuery(listEngines);
export const useSuggestions = defineQuery(suggestTargets, {
  provides: ["Scan", "Ownership", "Asset"],
});

export const useStartScans = defineMutation(startScans, ORDERS);
export const useCreateSchedules = defineMutation(createSchedules, ORDERS);
export const useCancelScan = defineMutation(cancelScan, WRITES);
export const useRetryScan = defineMutation(retryScan, WRITES);
export const useChangeSchedule = defineMutation(changeSchedule, WRITES);
export const useDeleteSchedule = defineMutation(deleteSchedule, WRITES);

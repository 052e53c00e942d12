import { defineMutation, defineQuery } from "@ronda/api-client";
import {
  acceptRisks,
  assignVulnerabilities,
  countVulnerabilities,
  groupVulnerabilities,
  listVulnerabilities,
  listVulnerabilityAssignees,
  listVulnerabilityTools,
  markFalsePositives,
  undoDecisions,
  vulnerabilityDetail,
} from "@ronda/contract";

const reads = { provides: ["Scan"] } as const;
const writes = { invalidates: ["Scan"], silent: [422] } as const;

export const useVulnerabilities = defineQuery(listVulnerabilities, reads);
export const useGroups = defineQuery(groupVulnerabilities, reads);
export const useCounts = defineQuery(countVulnerabilities, reads);
export const useVulnerability = defineQuery(vulnerabilityDetail, reads);
export const useTools = defineQuery(listVulnerabilityTools, reads);
export const useAssignees = defineQuery(listVulnerabilityAssignees);

export const useAssign = defineMutation(assignVulnerabilities, writes);
export const useMarkFalse = defineMutation(markFalsePositives, writes);
export const useAcceptRisks = defineMutation(acceptRisks, writes);
export const useUndo = defineMutation(undoDecisions, writes);

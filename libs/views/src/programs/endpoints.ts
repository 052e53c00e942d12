import { defineMutation, defineQuery } from "@ronda/api-client";
import {
  acceptInvitation,
  listPrograms,
  programDetail,
  rejectInvitation,
  sampleProgram,
  summariseFindings,
} from "@ronda/contract";

// A program's totals and budget move with its findings.
const provides = ["Program", "Finding"] as const;

export const useProgramRows = defineQuery(listPrograms, { provides });
export const useProgramDetail = defineQuery(programDetail, { provides });
export const useSampleProgram = defineQuery(sampleProgram);
export const useAssetSummary = defineQuery(summariseFindings, { provides });

export const useAcceptInvitation = defineMutation(acceptInvitation, {
  invalidates: ["Program"],
});

/** Invalidates nothing: the open page would ask for a program now hidden from it. */
export const useRejectInvitation = defineMutation(rejectInvitation);

import { defineMutation, defineQuery } from "@ronda/api-client";
import { decideKyc, managedGuardian, revealKyc } from "@ronda/contract";

export const useGuardian = defineQuery(managedGuardian, {
  provides: ["Account"],
});

export const useRevealKyc = defineMutation(revealKyc);
export const useDecideKyc = defineMutation(decideKyc, {
  invalidates: ["Account"],
});

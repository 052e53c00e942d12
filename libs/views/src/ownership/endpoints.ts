import { defineMutation, defineQuery } from "@ronda/api-client";
import {
  addDomain,
  approveRange,
  checkDomain,
  listOwnership,
  removeDomain,
  revokeRange,
} from "@ronda/contract";

const WRITES = { invalidates: ["Ownership"] } as const;
const FORMS = { ...WRITES, silent: true } as const;

export const useOwnership = defineQuery(listOwnership, {
  provides: ["Ownership"],
});
export const useAddDomain = defineMutation(addDomain, FORMS);
export const useCheckDomain = defineMutation(checkDomain, WRITES);
export const useRemoveDomain = defineMutation(removeDomain, WRITES);
export const useApproveRange = defineMutation(approveRange, FORMS);
export const useRevokeRange = defineMutation(revokeRange, WRITES);

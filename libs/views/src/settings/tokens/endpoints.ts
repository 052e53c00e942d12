import { defineMutation, defineQuery } from "@ronda/api-client";
import {
  listMemberTokens,
  listOwnTokens,
  revokeMemberToken,
  revokeOwnToken,
} from "@ronda/contract";

const READS = { provides: ["Account", "Team"] } as const;
const WRITES = { invalidates: ["Account"] } as const;

export const useOwnTokens = defineQuery(listOwnTokens, READS);
export const useMemberTokens = defineQuery(listMemberTokens, READS);
export const useRevokeOwnToken = defineMutation(revokeOwnToken, WRITES);
export const useRevokeMemberToken = defineMutation(revokeMemberToken, WRITES);

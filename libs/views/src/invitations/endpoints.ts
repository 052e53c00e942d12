import { defineMutation, defineQuery } from "@ronda/api-client";
import {
  listInvitations,
  resendInvitation,
  withdrawInvitation,
} from "@ronda/contract";

const tags = ["Team"] as const;

export const useInvitations = defineQuery(listInvitations, { provides: tags });
export const useResend = defineMutation(resendInvitation, {
  invalidates: tags,
});
export const useWithdraw = defineMutation(withdrawInvitation, {
  invalidates: tags,
});

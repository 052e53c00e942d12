import { defineMutation, defineQuery } from "@ronda/api-client";
import {
  acceptQuote,
  assignGuardian,
  cancelEngagement,
  companyCredit,
  completeEngagement,
  engagementDetail,
  grantCredit,
  sendQuote,
} from "@ronda/contract";

const writes = { invalidates: ["Program"] } as const;
const movesMoney = { invalidates: ["Program", "Wallet"] } as const;

export const useEngagementDetail = defineQuery(engagementDetail, {
  provides: ["Program", "Wallet", "Finding"],
});
export const useCredit = defineQuery(companyCredit, { provides: ["Program"] });

export const useSendQuote = defineMutation(sendQuote, writes);
export const useAcceptQuote = defineMutation(acceptQuote, movesMoney);
export const useAssignGuardian = defineMutation(assignGuardian, writes);
export const useComplete = defineMutation(completeEngagement, movesMoney);
export const useCancel = defineMutation(cancelEngagement, movesMoney);
export const useGrantCredit = defineMutation(grantCredit, writes);

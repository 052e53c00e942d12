import { defineMutation, defineQuery } from "@ronda/api-client";
import {
  listRanks,
  platformSettings,
  replaceRanks,
  retryMail,
  sendTestMail,
} from "@ronda/contract";

const tags = ["Platform"] as const;

export const useSettings = defineQuery(platformSettings, { provides: tags });

export const useRanks = defineQuery(listRanks, { provides: tags });
export const useReplaceRanks = defineMutation(replaceRanks, {
  invalidates: ["Platform", "Account"],
});

export const useRetryMail = defineMutation(retryMail, { invalidates: tags });
export const useSendTestMail = defineMutation(sendTestMail, {
  invalidates: tags,
});

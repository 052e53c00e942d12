import { defineMutation, defineQuery } from "@ronda/api-client";
import {
  listRanks,
  platformSettings,
  removeSiteLogo,
  replaceRanks,
  retryMail,
  sendTestMail,
  setSiteLogo,
  updateSite,
} from "@ronda/contract";

const tags = ["Platform"] as const;

export const useSettings = defineQuery(platformSettings, { provides: tags });

export const useUpdateSite = defineMutation(updateSite, { invalidates: tags });
export const useSetSiteLogo = defineMutation(setSiteLogo, {
  invalidates: tags,
  silent: true,
});
export const useRemoveSiteLogo = defineMutation(removeSiteLogo, {
  invalidates: tags,
  silent: true,
});

export const useRanks = defineQuery(listRanks, { provides: tags });
export const useReplaceRanks = defineMutation(replaceRanks, {
  invalidates: ["Platform", "Account"],
});

export const useRetryMail = defineMutation(retryMail, { invalidates: tags });
export const useSendTestMail = defineMutation(sendTestMail, {
  invalidates: tags,
});

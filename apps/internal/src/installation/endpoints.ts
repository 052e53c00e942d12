import { defineMutation, defineQuery } from "@ronda/api-client";
import { config, listMail, updatePlatformSettings } from "@ronda/contract";

export const useConfig = defineQuery(config, { provides: ["Platform"] });
export const useOutbox = defineQuery(listMail, { provides: ["Platform"] });

export const useUpdateSettings = defineMutation(updatePlatformSettings, {
  invalidates: ["Platform"],
});

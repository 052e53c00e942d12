import { defineMutation, defineQuery } from "@ronda/api-client";
import { listMail, updatePlatformSettings } from "@ronda/contract";

export const useOutbox = defineQuery(listMail, { provides: ["Platform"] });

export const useUpdateSettings = defineMutation(updatePlatformSettings, {
  invalidates: ["Platform"],
});

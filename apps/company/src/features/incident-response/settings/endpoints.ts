import { defineMutation, defineQuery } from "@ronda/api-client";
import {
  changeResponseSettings,
  responseSettingsDetail,
} from "@ronda/contract";

export const useSettings = defineQuery(responseSettingsDetail, {
  provides: ["ResponseSettings"],
});
export const useChangeSettings = defineMutation(changeResponseSettings, {
  invalidates: ["ResponseSettings"],
});

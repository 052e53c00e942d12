import {
  callApi,
  defineMutation,
  defineQuery,
  invalidate,
} from "@ronda/api-client";
import * as contract from "@ronda/contract";
import type { UploadFile } from "@ronda/ui";

const invalidates = ["ResponseSettings"] as const;

export const useSources = defineQuery(contract.listAlertSources, {
  provides: ["ResponseSettings", "Alert"],
});
export const useCreateSource = defineMutation(contract.createAlertSource, {
  invalidates,
});
export const useChangeSource = defineMutation(contract.changeAlertSource, {
  invalidates: ["ResponseSettings", "Alert"],
});
export const useReplaceKey = defineMutation(contract.replaceSourceKey, {
  invalidates,
});
export const useRevokeKey = defineMutation(contract.revokeSourceKey, {
  invalidates,
});

export const uploadInto =
  (id: string): UploadFile<contract.IntakeResult> =>
  (file, options) =>
    callApi(
      contract.uploadAlerts,
      { params: { id }, body: { file } },
      options,
    ).finally(() => invalidate(["Alert"]));

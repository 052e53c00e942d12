import { callApi, defineMutation, invalidate } from "@ronda/api-client";
import { applyImport, importScan } from "@ronda/contract";
import type { UploadFile } from "@ronda/ui";

export const useApplyImport = defineMutation(applyImport, {
  invalidates: ["Scan"],
});

/** Sends a file as a dry run, and gives the scan's id. */
export const dryRunIn =
  (project: string, target: string): UploadFile<string> =>
  async (file, options) => {
    const { scan } = await callApi(
      importScan,
      { params: { id: project }, body: { file, target, dry_run: "true" } },
      options,
    );
    invalidate(["Scan"]);
    return scan._id;
  };

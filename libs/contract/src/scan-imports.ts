import { SCAN_LIMITS } from "@ronda/domain";
import { z } from "zod";
import { endpoint } from "./endpoint";
import { IdParams, plainText } from "./fields";
import { SCAN_RUNNERS } from "./scan-access";
import { OneScan } from "./scans";

export const ImportFields = z.object({
  target: plainText(SCAN_LIMITS.target)
    .optional()
    .describe("What was scanned, for a file that does not say."),
  dry_run: z
    .stringbool()
    .optional()
    .describe("`true` changes nothing, and says what would change."),
});

export const importScan = endpoint({
  method: "POST",
  path: "/scan/:role/project/import/:id",
  summary: "Queue a scanner's file for import. Follow it by the scan's detail",
  access: SCAN_RUNNERS,
  params: IdParams,
  encoding: "multipart",
  body: ImportFields.extend({ file: z.file() }),
  response: OneScan,
  hourlyLimit: 600,
});

export const applyImport = endpoint({
  method: "POST",
  path: "/scan/:role/scan/apply/:id",
  summary: "Import a dry run's file, within a day of it",
  access: SCAN_RUNNERS,
  params: IdParams,
  response: OneScan,
});

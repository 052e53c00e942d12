import type { Scan } from "@ronda/contract";
import { isUnderWay } from "@ronda/domain";
import { allowedOf, can, type Actor } from "../../platform/actor";
import type { ScanRow } from "./scans.table";

export function allowedScanActions(
  actor: Actor,
  scan: ScanRow,
): Scan["allowed_actions"] {
  const { status, engine, isDryRun, hasFile } = scan;
  const runs = can(actor, "scan:run");
  return allowedOf({
    cancel: runs && isUnderWay(scan),
    retry: runs && !!engine && !isUnderWay(scan),
    apply: runs && isDryRun && hasFile && status === "done",
  });
}

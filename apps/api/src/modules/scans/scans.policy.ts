import type { Scan } from "@ronda/contract";
import { allowedOf, can, type Actor } from "../../platform/actor";
import type { ScanRow } from "./scans.table";

export function allowedScanActions(
  actor: Actor,
  scan: ScanRow,
): Scan["allowed_actions"] {
  const { status, engine, isDryRun, hasFile } = scan;
  const runs = can(actor, "scan:run");
  const isUnderWay = status === "queued" || status === "running";
  return allowedOf({
    cancel: runs && isUnderWay,
    retry: runs && !!engine && !isUnderWay,
    apply: runs && isDryRun && hasFile && status === "done",
  });
}

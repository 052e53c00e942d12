import type { Scan } from "@ronda/contract";
import type { Actor } from "../../platform/actor";
import { NO_COUNTS } from "../reconcile/settle-vulnerabilities";
import type { ScanRecord } from "./scan-records";
import { allowedScanActions } from "./scans.policy";
import type { ScanRow } from "./scans.table";

export function presentScan(actor: Actor, record: ScanRecord): Scan {
  const { scan, project, company, programId, starter } = record;
  return {
    _id: scan.id,
    project,
    company,
    program_id: programId,
    target: scan.target,
    file_name: scan.fileName,
    format: scan.format,
    dry_run: scan.isDryRun,
    error: scan.error?.[actor.language] ?? null,
    records: scan.records,
    ...presentRun(scan),
    started_by: starter,
    allowed_actions: allowedScanActions(actor, scan),
  };
}

/** How it went, with nothing of what it was about. */
export function presentRun(scan: ScanRow) {
  return {
    engine: scan.engine,
    status: scan.status,
    is_cancelled: scan.isCancelled,
    progress: scan.progress,
    ...(scan.counts ?? NO_COUNTS),
    created_at: scan.createdAt.toISOString(),
    started_at: scan.startedAt?.toISOString() ?? null,
    finished_at: scan.finishedAt?.toISOString() ?? null,
  };
}

import type { Scan } from "@ronda/contract";
import type { Actor } from "../../platform/actor";
import { NO_COUNTS } from "../reconcile/settle-vulnerabilities";
import type { ScanRecord } from "./scan-records";
import { allowedScanActions } from "./scans.policy";

export function presentScan(actor: Actor, record: ScanRecord): Scan {
  const { scan, project, company, starter } = record;
  return {
    _id: scan.id,
    project,
    company,
    engine: scan.engine,
    target: scan.target,
    file_name: scan.fileName,
    format: scan.format,
    dry_run: scan.isDryRun,
    status: scan.status,
    is_cancelled: scan.isCancelled,
    progress: scan.progress,
    error: scan.error?.[actor.language] ?? null,
    records: scan.records,
    ...(scan.counts ?? NO_COUNTS),
    started_by: starter,
    created_at: scan.createdAt.toISOString(),
    started_at: scan.startedAt?.toISOString() ?? null,
    finished_at: scan.finishedAt?.toISOString() ?? null,
    allowed_actions: allowedScanActions(actor, scan),
  };
}

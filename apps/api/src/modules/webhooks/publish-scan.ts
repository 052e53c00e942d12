import {
  VULNERABILITY_SEVERITIES,
  type VulnerabilitySeverity,
} from "@ronda/domain";
import { and, count, eq } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { projects } from "../projects/projects.table";
import type { ScanRow } from "../scans/scans.table";
import {
  history,
  vulnerabilities,
} from "../vulnerabilities/vulnerabilities.table";
import { publish } from "./publish";

export function publishScan(ctx: Context, scan: ScanRow) {
  const isDone = scan.status === "done";
  return publish(ctx, {
    type: isDone ? "scan.done" : "scan.failed",
    companyId: ctx.db
      .select({ id: projects.companyId })
      .from(projects)
      .where(eq(projects.id, scan.projectId)),
    ids: [scan.id],
    facts: isDone ? () => countsOf(ctx, scan) : undefined,
  });
}

async function countsOf({ db }: Context, { id, counts }: ScanRow) {
  const created = await db
    .select({ severity: vulnerabilities.severity, count: count() })
    .from(history)
    .innerJoin(vulnerabilities, eq(vulnerabilities.id, history.vulnerabilityId))
    .where(and(eq(history.scanId, id), eq(history.type, "created")))
    .groupBy(vulnerabilities.severity);
  const bySeverity = VULNERABILITY_SEVERITIES.map((severity) => [
    severity,
    created.find((row) => row.severity === severity)?.count ?? 0,
  ]);
  return {
    vulnerabilities: {
      new: counts?.created ?? 0,
      new_by_severity: Object.fromEntries(bySeverity) as Record<
        VulnerabilitySeverity,
        number
      >,
      reopened: counts?.reopened ?? 0,
      closed: counts?.closed ?? 0,
    },
  };
}

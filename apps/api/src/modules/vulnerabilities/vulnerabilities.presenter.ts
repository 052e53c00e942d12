import type { Vulnerability } from "@ronda/contract";
import { weaknessLabel } from "@ronda/domain";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { isAnyOf } from "../../platform/database/bulk";
import { jakartaDayOf } from "../../platform/time";
import { users } from "../accounts/accounts.table";
import { scanReadersWhere } from "./assignees";
import {
  allowedVulnerabilityActions,
  decisionAt,
} from "./vulnerabilities.policy";
import type { VulnerabilityRecord } from "./vulnerability-records";

export async function presentVulnerabilities(
  ctx: Context,
  actor: Actor,
  records: VulnerabilityRecord[],
): Promise<Vulnerability[]> {
  const now = ctx.now();
  const ids = records.flatMap((one) => one.vulnerability.assigneeId ?? []);
  const assignees = ids.length
    ? await scanReadersWhere(ctx, isAnyOf(users.id, ids))
    : [];

  return records.map(({ vulnerability: row, status, ...record }) => {
    const decision = decisionAt(now, row);
    return {
      _id: row.id,
      project: record.project,
      title: record.title,
      severity: row.severity,
      status,
      asset: row.asset,
      port: row.port,
      location: row.location,
      particulars: row.particulars,
      package: row.package,
      cves: row.cves,
      weakness: row.weakness
        ? {
            id: row.weakness,
            label: weaknessLabel(row.weakness, actor.language),
          }
        : null,
      tools: record.tools,
      assignee: assignees.find(({ _id }) => _id === row.assigneeId) ?? null,
      accepted_until:
        decision && row.acceptedUntil && jakartaDayOf(row.acceptedUntil),
      created_at: row.createdAt.toISOString(),
      opened_at: row.openedAt.toISOString(),
      closed_at: row.closedAt?.toISOString() ?? null,
      due_at: record.dueAt?.toISOString() ?? null,
      is_overdue: record.isOverdue,
      allowed_actions: allowedVulnerabilityActions(actor, { status, decision }),
    };
  });
}

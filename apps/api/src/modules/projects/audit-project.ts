import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { AuditAction } from "../../platform/audit-actions";
import type { AuditDetails } from "../../platform/audit-details";
import type { Context } from "../../platform/context";
import type { ProjectRow } from "./projects.table";

/** The name is copied, since the row may not outlive the entry. */
export function auditProject(
  ctx: Context,
  actor: Actor,
  action: AuditAction,
  { id, companyId, name }: ProjectRow,
  details?: AuditDetails,
) {
  return audit(ctx, actor, {
    action,
    subjectId: id,
    companyId,
    details: { ...details, project: name },
  });
}

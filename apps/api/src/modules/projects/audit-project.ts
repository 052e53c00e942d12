import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { AuditAction } from "../../platform/audit-actions";
import { describeChange } from "../../platform/audit-changes";
import type { Context } from "../../platform/context";
import type { ProjectRow } from "./projects.table";

const PROJECT = { en: "Project", id: "Proyek" };

/** The name is copied, since the row may not outlive the entry. */
export function auditProject(
  ctx: Context,
  actor: Actor,
  action: AuditAction,
  { id, companyId, name }: ProjectRow,
) {
  return audit(ctx, actor, {
    action,
    subjectId: id,
    companyId,
    details: { changes: [describeChange(PROJECT, name)] },
  });
}

import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { AuditAction } from "../../platform/audit-actions";
import { namedFact, type AuditDetails } from "../../platform/audit-details";
import type { Context } from "../../platform/context";
import type { AlertSourceRow } from "./alert-sources.table";

export function auditSource(
  ctx: Context,
  actor: Actor,
  action: AuditAction,
  { name, companyId }: AlertSourceRow,
  facts: AuditDetails["changes"] = [],
) {
  const changes = [namedFact({ en: "Source", id: "Sumber" }, name), ...facts];
  return audit(ctx, actor, {
    action,
    subjectId: companyId,
    companyId,
    details: { changes },
  });
}

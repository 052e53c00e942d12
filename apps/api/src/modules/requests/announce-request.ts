import { eq } from "drizzle-orm";
import { can, type Viewer } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { AuditAction } from "../../platform/audit-actions";
import type { Context } from "../../platform/context";
import { users } from "../accounts/accounts.table";
import { actorsWhere } from "../accounts/actors";
import type { RequestRow } from "./requests.table";

export function auditRequest(
  ctx: Context,
  actor: Viewer,
  action: AuditAction,
  { id, companyId, reference }: RequestRow,
  note?: string,
) {
  return audit(ctx, actor, {
    action,
    subjectId: id,
    companyId,
    details: { reference, note },
  });
}

/** The members of a company who see its requests. */
export async function requestersIn(ctx: Context, companyId: string) {
  const members = await actorsWhere(ctx, eq(users.companyId, companyId));
  return members.filter((member) => can(member, "program:manage"));
}

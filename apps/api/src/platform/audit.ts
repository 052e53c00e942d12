import type { Actor } from "./actor";
import type { AuditAction } from "./audit-actions";
import type { AuditDetails } from "./audit-details";
import { auditEntries } from "./audit.table";
import type { Context } from "./context";

interface AuditEvent {
  action: AuditAction;
  subjectId: string;
  /** Set only when that company may know of the event. */
  companyId?: string | null;
  details?: AuditDetails;
}

/** Call it inside the transaction of the change that it records. */
export async function audit(
  ctx: Context,
  actor: Pick<Actor, "id" | "impersonatorId"> | null,
  { details = {}, ...event }: AuditEvent,
): Promise<void> {
  await ctx.db.insert(auditEntries).values({
    ...event,
    details,
    actorId: actor?.id,
    impersonatorId: actor?.impersonatorId,
    createdAt: ctx.now(),
  });
}

/** An event in one person's account, which their company may know of. */
export function auditAccount(
  ctx: Context,
  actor: Pick<Actor, "id" | "impersonatorId"> | null,
  action: AuditAction,
  { id, companyId }: { id: string; companyId: string | null },
  details?: AuditDetails,
): Promise<void> {
  return audit(ctx, actor, { action, subjectId: id, companyId, details });
}

/** The actor of an event that has no session, such as using a mailed link. */
export const inPerson = ({ id }: { id: string }) => ({
  id,
  impersonatorId: null,
});

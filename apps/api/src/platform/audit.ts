import type { Actor } from "./actor";
import { auditEntries } from "./audit.table";
import type { Context } from "./context";

interface AuditEvent {
  /** `subject.what_happened`, such as `finding.accept`. */
  action: `${string}.${string}`;
  subjectId: string;
  /** Set only when that company may know of the event. */
  companyId?: string | null;
  /** Ids, statuses and amounts; never a finding's content. */
  details?: Record<string, unknown>;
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

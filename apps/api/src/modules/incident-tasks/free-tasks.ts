import { and, eq, isNotNull, isNull, notInArray, sql } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { users } from "../accounts/accounts.table";
import { recordEntry } from "../incident-timeline/record-entry";
import { incidents, type IncidentRow } from "../incidents/incidents.table";
import { incidentTasks as tasks } from "./incident-tasks.table";

const isHeld = and(isNotNull(tasks.assigneeId), isNull(tasks.doneAt));
const isWithMember = sql`${tasks.assigneeId} in (select ${users.id} from ${users} where ${isNotNull(users.companyId)})`;

export const hasHeldTask = sql`${incidents.id} in (select ${tasks.incidentId} from ${tasks} where ${isHeld})`;

/**
 * An open task must not look covered by someone who can no longer do it.
 * `responders` are the company's. Staff keep theirs while they are called in.
 */
export async function freeTasks(
  ctx: Context,
  { id, phase, staffCalledAt }: IncidentRow,
  responders: string[],
): Promise<void> {
  if (phase === "closed") return;
  const freed = await ctx.db
    .update(tasks)
    .set({ assigneeId: null, revision: sql`${tasks.revision} + 1` })
    .where(
      and(
        eq(tasks.incidentId, id),
        isHeld,
        notInArray(tasks.assigneeId, responders),
        staffCalledAt ? isWithMember : undefined,
      ),
    )
    .returning();
  for (const { title: name } of freed)
    await recordEntry(ctx, null, id, { type: "task_unassigned", name });
  if (freed.length > 0) await ctx.signals.send("incident_changed", [id]);
}

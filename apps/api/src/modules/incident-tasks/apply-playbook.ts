import { and, eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { conflict } from "../../platform/errors";
import { recordEntry } from "../incident-timeline/record-entry";
import { changingIncident, requireOpen } from "../incidents/incident-records";
import { findPlaybook } from "../playbooks/playbooks.queries";
import { incidentTasks } from "./incident-tasks.table";
import { requireRoomFor } from "./task-records";

/** The tasks are copies, so no later edit of the playbook reaches them. */
export function addPlaybookTasks(
  ctx: Context,
  actor: Actor,
  incidentId: string,
  playbookId: string,
) {
  return changingIncident(ctx, actor, incidentId, async (incident) => {
    requireOpen(incident);
    const { name, tasks } = await findPlaybook(
      ctx,
      incident.companyId,
      playbookId,
    );
    const isCopied = and(
      eq(incidentTasks.incidentId, incidentId),
      eq(incidentTasks.playbookId, playbookId),
    );
    if (await ctx.db.$count(incidentTasks, isCopied)) {
      throw conflict("playbook_applied", {
        en: "This incident already has this playbook's tasks.",
        id: "Tugas dari playbook ini sudah ada di insiden ini.",
      });
    }
    await requireRoomFor(ctx, tasks.length, incident);
    await ctx.db
      .insert(incidentTasks)
      .values(tasks.map((task) => ({ ...task, incidentId, playbookId })));
    await recordEntry(ctx, actor, incidentId, { type: "playbook_added", name });
  });
}

import { reminderAt } from "@ronda/domain";
import { and, eq, isNull, lte } from "drizzle-orm";
import { can } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { takeTurn } from "../../platform/database/turns";
import { incidents, type IncidentRow } from "../incidents/incidents.table";
import { readersOfIncident } from "../incidents/tell-of-incident";
import { notifyAll } from "../notifications/notify";
import { notices } from "./breaches.table";
import { deadlineOf } from "./notices.presenter";

const BY_URGENCY = ["missed", "near", "started"] as const;

const needsReminder = (now: Date) =>
  and(isNull(notices.sentAt), lte(notices.remindAt, now));

/** Sends each reminder once, whichever process gets there first. */
export async function watchDeadlines(ctx: Context): Promise<void> {
  const waiting = await ctx.db
    .selectDistinct({ id: notices.incidentId })
    .from(notices)
    .where(needsReminder(ctx.now()));

  for (const { id } of waiting) {
    await ctx.db.transaction(async () => {
      await takeTurn(ctx.db, `incident ${id}`);
      const found = ctx.db.select().from(incidents).where(eq(incidents.id, id));
      await remindOf(ctx, single(await found));
    });
  }
}

/**
 * Call it in the incident's turn. Of the reminders that are due, it sends the
 * most urgent. While nobody can see the incident, they wait.
 */
export async function remindOf(ctx: Context, incident: IncidentRow) {
  const now = ctx.now();
  const due = await ctx.db
    .select()
    .from(notices)
    .where(and(eq(notices.incidentId, incident.id), needsReminder(now)));
  const reminders = due.flatMap((notice) => {
    const dueAt = deadlineOf(notice);
    return dueAt
      ? { ...notice, ...reminderAt(now, notice.knownAt, dueAt) }
      : [];
  });
  const stage = BY_URGENCY.find((one) =>
    reminders.some((reminder) => reminder.stage === one),
  );
  if (!stage) return;

  const starters = due.map(({ starterId }) => starterId);
  const told = await responsibleFor(ctx, incident, starters);
  if (told.length === 0) return;
  for (const { id, nextAt: remindAt } of reminders)
    await ctx.db.update(notices).set({ remindAt }).where(eq(notices.id, id));
  await notifyAll(ctx, { incidentId: incident.id }, told, {
    type: `deadline_${stage}`,
  });
}

/** If the company has none of these who see it, everyone who does. */
async function responsibleFor(
  ctx: Context,
  incident: IncidentRow,
  starterIds: string[],
) {
  const readers = await readersOfIncident(ctx, incident);
  const responsible = readers.filter(
    (reader) =>
      [incident.leadId, ...starterIds].includes(reader.id) ||
      (reader.role === "company" && can(reader, "incident:manage")),
  );
  return responsible.some(({ role }) => role === "company")
    ? responsible
    : readers;
}

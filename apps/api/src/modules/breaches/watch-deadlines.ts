import { reminderAt, type Reminder } from "@ronda/domain";
import { and, eq, isNull, lte } from "drizzle-orm";
import { can } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { takeTurn } from "../../platform/database/turns";
import { HOUR } from "../../platform/time";
import { incidents, type IncidentRow } from "../incidents/incidents.table";
import { readersOfIncident } from "../incidents/tell-of-incident";
import type { Message } from "../notifications/messages";
import { notifyAll } from "../notifications/notify";
import { publish } from "../webhooks/publish";
import { notices } from "./breaches.table";
import { deadlineOf } from "./notices.presenter";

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

/** Call it in the incident's turn. While nobody can see the incident, reminders wait. */
export async function remindOf(ctx: Context, incident: IncidentRow) {
  const now = ctx.now();
  const due = await ctx.db
    .select()
    .from(notices)
    .where(and(eq(notices.incidentId, incident.id), needsReminder(now)));
  const reminders = due.flatMap((notice) => {
    const dueAt = deadlineOf(notice);
    return dueAt
      ? { ...notice, dueAt, ...reminderAt(now, notice.knownAt, dueAt) }
      : [];
  });
  if (reminders.length === 0) return;

  const starters = due.map(({ starterId }) => starterId);
  const told = await responsibleFor(ctx, incident, starters);
  if (told.length === 0) return;
  for (const { id, nextAt: remindAt } of reminders)
    await ctx.db.update(notices).set({ remindAt }).where(eq(notices.id, id));
  for (const message of messagesOf(reminders, now))
    await notifyAll(ctx, { incidentId: incident.id }, told, message);
  for (const { id, recipient, stage, dueAt } of reminders) {
    const deadline = { id, recipient, stage, due_at: dueAt.toISOString() };
    await publish(ctx, {
      type: "incident.deadline",
      companyId: incident.companyId,
      ids: [incident.id],
      facts: () => ({ deadline }),
    });
  }
}

/** One for each stage, so that a deadline that has passed hides none that can still be met. */
function messagesOf(reminders: (Reminder & { dueAt: Date })[], now: Date) {
  const stages = new Set(reminders.map(({ stage }) => stage));
  return [...stages].map((stage): Message => {
    if (stage !== "near") return { type: `deadline_${stage}` };
    const secondsLeft = reminders
      .filter((one) => one.stage === stage)
      .map(({ dueAt }) => (dueAt.getTime() - now.getTime()) / 1000);
    const hours = Math.ceil(Math.min(...secondsLeft) / HOUR);
    return { type: "deadline_near", hours };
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

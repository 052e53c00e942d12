import { and, eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { recordEntry } from "../incident-timeline/record-entry";
import { incidentPeople as people, type IncidentRow } from "./incidents.table";
import { tellOfIncident } from "./tell-of-incident";

export async function namedIn(ctx: Context, id: string): Promise<string[]> {
  const rows = await ctx.db
    .select({ userId: people.userId })
    .from(people)
    .where(eq(people.incidentId, id));
  return rows.map(({ userId }) => userId);
}

/** Makes these the named people. Returns whether that changed anything. */
export async function nameOnly(
  ctx: Context,
  actor: Actor | null,
  incident: IncidentRow,
  userIds: string[],
): Promise<boolean> {
  const { id: incidentId } = incident;
  const before = await namedIn(ctx, incidentId);
  const added = [...new Set(userIds)].filter((id) => !before.includes(id));
  const removed = before.filter((id) => !userIds.includes(id));

  for (const personId of removed) {
    await ctx.db
      .delete(people)
      .where(
        and(eq(people.incidentId, incidentId), eq(people.userId, personId)),
      );
    await recordEntry(ctx, actor, incidentId, {
      type: "person_removed",
      personId,
    });
  }
  for (const personId of added) {
    await ctx.db.insert(people).values({ incidentId, userId: personId });
    await recordEntry(ctx, actor, incidentId, {
      type: "person_added",
      personId,
    });
  }
  if (added.length > 0) {
    const message = { type: "incident_named" } as const;
    await tellOfIncident(ctx, actor, incident, message, ({ id }) =>
      added.includes(id),
    );
  }
  return added.length + removed.length > 0;
}

/** Those of a team who see the incident. */
export async function admittedTo<Member extends { _id: string }>(
  ctx: Context,
  { id, isRestricted }: IncidentRow,
  team: Member[],
): Promise<Member[]> {
  if (!isRestricted) return team;
  const named = await namedIn(ctx, id);
  return team.filter(({ _id }) => named.includes(_id));
}

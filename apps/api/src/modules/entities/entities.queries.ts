import type {
  Entity,
  InputOf,
  listEntities,
  ResponseOf,
} from "@ronda/contract";
import { and, desc, eq, inArray } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { pageFacts, spanOf } from "../../platform/database/lists";
import { notFound } from "../../platform/errors";
import { incidents } from "../incidents/incidents.table";
import { chosenEntities } from "./entities.filters";
import { isListed, visibleEntities } from "./entities.policy";
import { incidentLinks, summariseEntities } from "./entities.presenter";
import { entities } from "./entities.table";
import { matchingAssets } from "./matching-assets";
import { latestSeen, seenBetween } from "./sightings";

const INCIDENTS_SHOWN = 100;

export async function entityList(
  ctx: Context,
  actor: Actor,
  query: InputOf<typeof listEntities>["query"],
): Promise<ResponseOf<typeof listEntities>> {
  const { limit, offset } = spanOf(query);
  const { sort } = query;
  const chosen = chosenEntities(query, isListed);

  const count = await ctx.db.$count(
    entities,
    and(visibleEntities(actor), chosen),
  );
  // Places are counted from the newest, whichever way the list runs.
  const [from, to] = sort.descending
    ? [offset, Math.min(offset + limit, count)]
    : [Math.max(count - offset - limit, 0), count - offset];
  const seen = from < to ? await latestSeen(ctx, actor, chosen, from, to) : [];
  if (!sort.descending) seen.reverse();
  return {
    entity: await summariseEntities(ctx, actor, seen),
    ...pageFacts(query, count),
  };
}

export async function entityById(
  ctx: Context,
  actor: Actor,
  id: string,
): Promise<Entity> {
  const isVisible = and(eq(entities.id, id), visibleEntities(actor));
  const seen =
    (await ctx.db.$count(entities, isVisible)) &&
    (await seenBetween(ctx, actor, id));
  if (!seen) throw notFound();

  const entity = single(
    await summariseEntities(ctx, actor, [{ id, last: seen.last }]),
  );
  return {
    ...entity,
    first_seen_at: seen.first.toISOString(),
    incidents: await incidentsOf(ctx, actor, id),
    assets: await matchingAssets(ctx, actor, entity),
  };
}

function incidentsOf(ctx: Context, actor: Actor, entityId: string) {
  const { id, reference, title, severity, phase } = incidents;
  const links = incidentLinks(ctx, actor, [entityId]);
  return ctx.db
    .select({ _id: id, reference, title, severity, phase })
    .from(incidents)
    .where(inArray(id, ctx.db.select({ id: links.incidentId }).from(links)))
    .orderBy(desc(incidents.createdAt))
    .limit(INCIDENTS_SHOWN);
}

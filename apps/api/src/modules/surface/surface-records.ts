import type { SurfaceItem, SurfaceSource, SurfaceState } from "@ronda/contract";
import { and, eq, inArray, or, sql, type SQL } from "drizzle-orm";
import { allowedOf, can, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { isAnyOf } from "../../platform/database/bulk";
import { visibleAssets } from "../assets/assets.policy";
import { assets } from "../assets/assets.table";
import type { ProjectRow } from "../projects/projects.table";
import {
  surfaceItems as items,
  surfaceSightings as sightings,
} from "./surface.table";

// An inventory holds `shop.example` or `https://shop.example/`, as whatever type.
const bareName = sql<string>`regexp_replace(lower(${assets.name}), '^https?://|/+$', '', 'g')`;
const inInventory = (actor: Actor, { companyId }: ProjectRow) =>
  and(eq(assets.companyId, companyId), visibleAssets(actor));

/**
 * A subquery, as in `isFrom`. Just after a large import PostgreSQL takes the
 * project for empty, and would make a join by comparing every pair of rows.
 */
export const stateIn = (
  actor: Actor,
  project: ProjectRow,
) => sql<SurfaceState>`(case
  when ${items.isGone} then 'gone'
  when ${items.name} in (select ${bareName} from ${assets} where ${inInventory(actor, project)}) then 'inventory'
  when ${items.isDismissed} then 'dismissed'
  else 'new' end)`;

/** Of a project that the caller has found through its visibility rule. */
export function selectSurface(
  { db }: Context,
  actor: Actor,
  project: ProjectRow,
  condition?: SQL,
) {
  return db
    .select({ item: items, state: stateIn(actor, project) })
    .from(items)
    .where(and(eq(items.projectId, project.id), condition))
    .$dynamic();
}

/** The ids of the inventory's assets, by these names. */
export async function assetsNamed(
  { db }: Context,
  actor: Actor,
  project: ProjectRow,
  names: string[],
) {
  const rows = await db
    .select({ name: bareName, id: assets.id })
    .from(assets)
    .where(and(inInventory(actor, project), inArray(bareName, names)));
  return new Map(rows.map(({ name, id }) => [name, id]));
}

export type SurfaceRecord = Awaited<ReturnType<typeof selectSurface>>[number];

export function allowedSurfaceActions(
  actor: Actor,
  { state }: SurfaceRecord,
): SurfaceItem["allowed_actions"] {
  const manages = actor.role === "company" && can(actor, "scan:manage");
  const isProposed = state === "new" || state === "dismissed";
  return allowedOf({
    add: manages && isProposed && can(actor, "program:manage"),
    dismiss: manages && state === "new",
    restore: manages && state === "dismissed",
  });
}

/** A condition on sightings joined to their item: how it is seen, or was until it went. */
const isTelling = or(sightings.isReported, items.isGone);

export function isFrom(sources: SurfaceSource[]) {
  const isIts = and(
    eq(sightings.itemId, items.id),
    isTelling,
    inArray(sightings.source, sources),
  );
  return sql`(select true from ${sightings} where ${isIts} limit 1)`;
}

export async function sourcesOf({ db }: Context, ids: string[]) {
  const { itemId, source, detail } = sightings;
  const rows = await db
    .selectDistinct({ itemId, source, detail })
    .from(sightings)
    .innerJoin(items, eq(items.id, itemId))
    .where(and(isAnyOf(itemId, ids), isTelling))
    .orderBy(source, detail);
  return (id: string): SurfaceItem["sources"] =>
    rows.filter((row) => row.itemId === id);
}

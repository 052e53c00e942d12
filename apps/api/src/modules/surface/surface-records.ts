import type { SurfaceItem, SurfaceState } from "@ronda/contract";
import { and, eq, isNull, or, sql, type SQL } from "drizzle-orm";
import { allowedOf, can, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { isAnyOf } from "../../platform/database/bulk";
import { assets } from "../assets/assets.table";
import type { ProjectRow } from "../projects/projects.table";
import {
  surfaceItems as items,
  surfaceSightings as sightings,
} from "./surface.table";

export const surfaceState = sql<SurfaceState>`(case
  when ${items.isGone} then 'gone'
  when asset_id is not null then 'inventory'
  when ${items.isDismissed} then 'dismissed'
  else 'new' end)`;

/** Of a project that the caller has found through its visibility rule. */
export function selectSurface(
  { db }: Context,
  project: ProjectRow,
  condition?: SQL,
) {
  // An inventory holds `shop.example` or `https://shop.example/`, as whatever type.
  const bareName = sql`regexp_replace(lower(${assets.name}), '^https?://|/+$', '', 'g')`;
  const inventory = db
    .select({
      name: bareName.as("asset_name"),
      id: sql<string | null>`min(${assets.id}::text)`.as("asset_id"),
    })
    .from(assets)
    .where(
      and(eq(assets.companyId, project.companyId), isNull(assets.removedAt)),
    )
    .groupBy(sql`asset_name`)
    .as("inventory");
  return db
    .select({ item: items, state: surfaceState, assetId: inventory.id })
    .from(items)
    .leftJoin(inventory, eq(inventory.name, items.name))
    .where(and(eq(items.projectId, project.id), condition))
    .$dynamic();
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
export const isTelling = or(sightings.isReported, items.isGone);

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

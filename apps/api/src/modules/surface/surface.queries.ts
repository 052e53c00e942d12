import {
  SURFACE_STATES,
  type InputOf,
  type listSurface,
  type listSurfaceChanges,
  type PageQuery,
  type ResponseOf,
} from "@ronda/contract";
import { and, eq, inArray, sql } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { matching, pageOf } from "../../platform/database/lists";
import { isOwned } from "../ownership/require-owned";
import { findProject } from "../projects/project-records";
import { findScan } from "../scans/scan-records";
import {
  allowedSurfaceActions,
  assetsNamed,
  isFrom,
  selectSurface,
  sourcesOf,
  stateIn,
} from "./surface-records";
import {
  surfaceChanges as changes,
  surfaceItems as items,
} from "./surface.table";

export async function surfaceList(
  ctx: Context,
  actor: Actor,
  projectId: string,
  query: InputOf<typeof listSurface>["query"],
): Promise<ResponseOf<typeof listSurface>> {
  const project = await findProject(ctx, actor, projectId);
  const { state, source } = query.q;
  const chosen = and(
    state && inArray(stateIn(actor, project), state),
    source && isFrom(source),
    matching(query.search, items.name),
  );
  const { rows, ...facts } = await pageOf(ctx.db, query, {
    select: selectSurface(ctx, actor, project, chosen),
    sorts: {
      name: items.name,
      state: sql`array_position(${sql.param(SURFACE_STATES)}::text[], ${stateIn(actor, project)})`,
      first_seen_at: items.firstSeenAt,
      last_seen_at: items.lastSeenAt,
      id: items.id,
    },
    unique: items.name,
  });

  const sources = await sourcesOf(
    ctx,
    rows.map(({ item }) => item.id),
  );
  const assets = await assetsNamed(
    ctx,
    actor,
    project,
    rows.map(({ item }) => item.name),
  );
  const surface = [];
  for (const row of rows) {
    const { id, name, host, firstSeenAt, lastSeenAt } = row.item;
    surface.push({
      _id: id,
      name,
      state: row.state,
      sources: sources(id),
      // A wildcard is proved if any name under it would be.
      is_owned: await isOwned(ctx, project.companyId, host.replace("*", "any")),
      asset: assets.get(name) ?? null,
      first_seen_at: firstSeenAt.toISOString(),
      last_seen_at: lastSeenAt.toISOString(),
      allowed_actions: allowedSurfaceActions(actor, row),
    });
  }
  return { ...facts, surface };
}

export async function surfaceChangeList(
  ctx: Context,
  actor: Actor,
  scanId: string,
  page: PageQuery,
): Promise<ResponseOf<typeof listSurfaceChanges>> {
  await findScan(ctx, actor, scanId);
  const inScan = eq(changes.scanId, scanId);
  const sort = { field: "change", descending: false };
  const { rows, ...facts } = await pageOf(
    ctx.db,
    { ...page, sort },
    {
      select: ctx.db
        .select({ _id: items.id, name: items.name, change: changes.change })
        .from(changes)
        .innerJoin(items, eq(items.id, changes.itemId))
        .where(inScan)
        .$dynamic(),
      sorts: { change: changes.change },
      unique: items.name,
    },
  );
  const sources = await sourcesOf(
    ctx,
    rows.map(({ _id }) => _id),
  );
  const gone = await ctx.db.$count(
    changes,
    and(inScan, eq(changes.change, "gone")),
  );
  return {
    ...facts,
    change: rows.map((row) => ({ ...row, sources: sources(row._id) })),
    appeared: facts.count - gone,
    gone,
  };
}

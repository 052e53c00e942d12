import { closestAsset, reachOf, type Reach } from "@ronda/domain";
import { and, eq, isNull, or, sql, type SQL } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { isAnyOf } from "../../platform/database/bulk";
import { visibleAssets } from "../assets/assets.policy";
import { assets } from "../assets/assets.table";
import { projects } from "../projects/projects.table";
import {
  vulnerabilities,
  type VulnerabilityRow,
} from "./vulnerabilities.table";

type Asset = Pick<
  typeof assets.$inferSelect,
  "companyId" | "name" | "assetType"
>;

const { names, address, port, projectId } = vulnerabilities;

/** The vulnerabilities on an asset of the inventory, within its company. It needs no join. */
export function onAsset(asset: Asset): SQL {
  const ofCompany = sql`select ${projects.id} from ${projects} where ${eq(projects.companyId, asset.companyId)}`;
  const ways = reachOf(asset).map((reach) =>
    and(
      isOnHost(reach),
      // What names no port is of the whole host.
      reach.port
        ? or(isNull(port), sql`${port} = ${reach.port}::numeric`)
        : undefined,
    ),
  );
  return sql`(${projectId} in (${ofCompany}) and ${or(...ways)})`;
}

function isOnHost(reach: Reach): SQL {
  if ("name" in reach) return sql`${reach.name} = any(${names})`;
  if ("expression" in reach)
    return sql`exists (select from unnest(${names}) as name where name ~ ${reach.expression})`;
  return sql`${address} between ${reach.first}::inet and ${reach.last}::inet`;
}

/**
 * `onAsset` for a whole inventory at once: a row of `asset_id` and `id` for each
 * chosen vulnerability on each of these assets. `chosen` joins projects.
 */
export function onEachAsset(
  inventory: (Asset & { id: string })[],
  chosen: SQL | undefined,
): SQL {
  const ways = inventory.flatMap((asset) =>
    reachOf(asset).map((reach) => ({ ...reach, asset_id: asset.id })),
  );
  // Each pattern is tried once a host, however many vulnerabilities that has.
  return sql`(with
    way as (select * from jsonb_to_recordset(${JSON.stringify(ways)}::text::jsonb)
      as way(asset_id uuid, port numeric, name text, expression text, first inet, last inet)),
    host as (select ${names}, ${address}, ${port}, array_agg(${vulnerabilities.id}) as ids
      from ${vulnerabilities} join ${projects} on ${eq(projects.id, projectId)}
      where ${chosen} group by 1, 2, 3),
    named as (select unnest(names) as name, port, ids from host),
    reached as (
      select asset_id, way.port as wanted, named.port, ids from way join named using (name)
      union all select asset_id, way.port, named.port, ids from way join named on named.name ~ expression where expression is not null
      union all select asset_id, way.port, host.port, ids from way join host on address between first and last where first is not null)
    select distinct asset_id, unnest(ids) as id from reached
    where coalesce(wanted, 0) = 0 or port is null or port = wanted)`;
}

/** The other way round: the asset that a vulnerability is on. */
export async function assetOf(
  ctx: Context,
  actor: Actor,
  companyId: string,
  vulnerability: VulnerabilityRow,
) {
  // Most of a large inventory is plain host names, which match only themselves.
  const mayMatch = or(
    isAnyOf(assets.name, vulnerability.names),
    sql`${assets.name} !~ '^[a-z][a-z0-9.-]*[a-z]$'`,
  );
  const candidates = await ctx.db
    .select({ _id: assets.id, name: assets.name, assetType: assets.assetType })
    .from(assets)
    .where(and(visibleAssets(actor), eq(assets.companyId, companyId), mayMatch))
    .orderBy(assets.name);
  return closestAsset(candidates, vulnerability) ?? null;
}

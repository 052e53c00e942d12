import type { Entity } from "@ronda/contract";
import { closestAsset, type EntityName } from "@ronda/domain";
import { and, or, sql } from "drizzle-orm";
import { isIP } from "node:net";
import { can, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { isAnyOf } from "../../platform/database/bulk";
import { visibleAssets } from "../assets/assets.policy";
import { assets } from "../assets/assets.table";

const SHOWN = 5;

/** The assets of the inventory that take an entity in, the closest first. */
export async function matchingAssets(
  ctx: Context,
  actor: Actor,
  entity: EntityName,
): Promise<Entity["assets"]> {
  if (!can(actor, "program:read")) return null;
  const place = placeOf(entity);
  if (!place) return [];

  const { id, name, assetType, criticality } = assets;
  // Most of a large inventory is plain host names, which match only themselves.
  const mayMatch = or(
    isAnyOf(name, place.names),
    sql`${name} !~ '^[a-z][a-z0-9.-]*[a-z]$'`,
  );
  const candidates = await ctx.db
    .select({ _id: id, name, assetType, criticality })
    .from(assets)
    .where(and(visibleAssets(actor), mayMatch))
    .orderBy(name);

  const left = new Set(candidates.filter((one) => closestAsset([one], place)));
  const found: NonNullable<Entity["assets"]> = [];
  while (found.length < SHOWN) {
    const closest = closestAsset([...left], place);
    if (!closest) break;
    left.delete(closest);
    found.push({ ...closest, asset_type: closest.assetType });
  }
  return found;
}

function placeOf({ type, value }: EntityName) {
  if (type === "url") return placeOfUrl(value);
  if (type !== "host" && type !== "domain" && type !== "ip") return undefined;
  return { names: [value], address: type === "ip" ? value : null, port: null };
}

const PORTS: Record<string, number> = {
  "http:": 80,
  "https:": 443,
  "ftp:": 21,
};

function placeOfUrl(value: string) {
  const address = /^[^/]+:\/\//.test(value) ? value : `unknown://${value}`;
  if (!URL.canParse(address)) return undefined;
  const { hostname, port, protocol } = new URL(address);
  const host = hostname.replace(/^\[|\]$/g, "");
  return {
    names: [host],
    address: isIP(host) ? host : null,
    port: port ? Number(port) : (PORTS[protocol] ?? null),
  };
}

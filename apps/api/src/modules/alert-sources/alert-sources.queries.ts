import type { AlertSource } from "@ronda/contract";
import { and, eq, sql } from "drizzle-orm";
import { allowedOf, can, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { notFound } from "../../platform/errors";
import { maySetUp, visibleSources } from "./alert-sources.policy";
import { alertSources, type AlertSourceRow } from "./alert-sources.table";

export async function findSource({ db }: Context, actor: Actor, id: string) {
  const [source] = await db
    .select()
    .from(alertSources)
    .where(and(eq(alertSources.id, id), visibleSources(actor)));
  if (!source) throw notFound();
  return source;
}

export async function listSources({ db }: Context, actor: Actor) {
  const rows = await db
    .select()
    .from(alertSources)
    .where(visibleSources(actor))
    .orderBy(sql`lower(${alertSources.name})`);
  return {
    source: rows.map((row) => presentSource(actor, row)),
    allowed_actions: allowedOf({ create: maySetUp(actor) }),
  };
}

export function presentSource(actor: Actor, row: AlertSourceRow): AlertSource {
  return {
    _id: row.id,
    name: row.name,
    time_zone: row.timeZone,
    key_hint: row.keyHint,
    created_at: row.createdAt.toISOString(),
    last_received_at: row.lastReceivedAt?.toISOString() ?? null,
    allowed_actions: allowedOf({
      edit: maySetUp(actor),
      replace_key: maySetUp(actor),
      revoke: maySetUp(actor) && !!row.keyDigest,
      upload: can(actor, "incident:respond"),
    }),
  };
}

import type { AlertSourceFields } from "@ronda/contract";
import { ALERT_LIMITS } from "@ronda/domain";
import { eq } from "drizzle-orm";
import { companyIdOf, type Actor } from "../../platform/actor";
import { namedFact } from "../../platform/audit-details";
import type { Context } from "../../platform/context";
import { changedColumns } from "../../platform/database/changes";
import { single } from "../../platform/database/db";
import { takeTurn } from "../../platform/database/turns";
import { conflict, taken } from "../../platform/errors";
import { findSource, listSources } from "./alert-sources.queries";
import { alertSources, type AlertSourceRow } from "./alert-sources.table";
import { auditSource } from "./audit-source";
import { newKey } from "./source-keys";

export function createSource(
  ctx: Context,
  actor: Actor,
  { name, time_zone: timeZone }: AlertSourceFields,
) {
  return inTurn(ctx, actor, async () => {
    const others = await requireFreeName(ctx, actor, name);
    if (others.length >= ALERT_LIMITS.sources) throw tooMany();
    const { key, columns } = newKey();
    const companyId = companyIdOf(actor);
    const source = single(
      await ctx.db
        .insert(alertSources)
        .values({ companyId, name, timeZone, createdAt: ctx.now(), ...columns })
        .returning(),
    );
    await auditSource(ctx, actor, "response.source_created", source);
    return { source, key };
  });
}

export function changeSource(
  ctx: Context,
  actor: Actor,
  id: string,
  { name, time_zone: timeZone }: Partial<AlertSourceFields>,
) {
  return inTurn(ctx, actor, async () => {
    const before = await findSource(ctx, actor, id);
    if (!changedColumns(before, { name, timeZone }).length) return before;
    if (name) await requireFreeName(ctx, actor, name, id);
    const source = await update(ctx, id, { name, timeZone });
    await auditSource(ctx, actor, "response.source_changed", source, [
      namedFact({ en: "Time zone", id: "Zona waktu" }, source.timeZone),
    ]);
    return source;
  });
}

export function replaceKey(ctx: Context, actor: Actor, id: string) {
  return inTurn(ctx, actor, async () => {
    await findSource(ctx, actor, id);
    const { key, columns } = newKey();
    const source = await update(ctx, id, columns);
    await auditSource(ctx, actor, "response.key_replaced", source);
    return { source, key };
  });
}

export function revokeKey(ctx: Context, actor: Actor, id: string) {
  return inTurn(ctx, actor, async () => {
    const before = await findSource(ctx, actor, id);
    if (!before.keyDigest) return before;
    await auditSource(ctx, actor, "response.key_revoked", before);
    return update(ctx, id, { keyDigest: null, keyHint: null });
  });
}

function inTurn<T>({ db }: Context, actor: Actor, work: () => Promise<T>) {
  return db.transaction(async () => {
    await takeTurn(db, `alert sources ${companyIdOf(actor)}`);
    return work();
  });
}

async function update(
  { db }: Context,
  id: string,
  columns: Partial<AlertSourceRow>,
) {
  return single(
    await db
      .update(alertSources)
      .set(columns)
      .where(eq(alertSources.id, id))
      .returning(),
  );
}

/** People pick a source by its name. Gives the company's other sources. */
async function requireFreeName(
  ctx: Context,
  actor: Actor,
  name: string,
  id?: string,
) {
  const { source } = await listSources(ctx, actor);
  const others = source.filter(({ _id }) => _id !== id);
  if (others.some((one) => one.name.toLowerCase() === name.toLowerCase())) {
    throw taken("name", {
      en: "Another source has this name.",
      id: "Nama ini sudah dipakai sumber lain.",
    });
  }
  return others;
}

const tooMany = () =>
  conflict("too_many", {
    en: `A company can have ${ALERT_LIMITS.sources} sources. Rename one that is no longer used, and give it a new key.`,
    id: `Perusahaan dapat memiliki paling banyak ${ALERT_LIMITS.sources} sumber. Ganti nama sumber yang tidak lagi dipakai, lalu beri kunci baru.`,
  });

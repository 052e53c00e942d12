import type { Regulator, RegulatorTerms } from "@ronda/contract";
import { BREACH_LIMITS } from "@ronda/domain";
import { eq } from "drizzle-orm";
import { allowedOf, can, companyIdOf, type Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { takeTurn } from "../../platform/database/turns";
import { conflict, notFound, taken } from "../../platform/errors";
import { regulators, type RegulatorRow } from "./breaches.table";

export function regulatorsOf(ctx: Context, companyId: string) {
  return ctx.db
    .select()
    .from(regulators)
    .where(eq(regulators.companyId, companyId))
    .orderBy(regulators.name);
}

/** The same, which nobody else changes until the transaction ends. */
export async function lockRegulators(ctx: Context, companyId: string) {
  await takeTurn(ctx.db, `regulators ${companyId}`);
  return regulatorsOf(ctx, companyId);
}

export function presentRegulator(row: RegulatorRow): Regulator {
  return { _id: row.id, name: row.name, hours: row.hours, scope: row.scope };
}

export async function regulatorList(ctx: Context, actor: Actor) {
  const rows = await regulatorsOf(ctx, companyIdOf(actor));
  const edit = can(actor, "incident:manage") && !actor.impersonatorId;
  const hasRoom = rows.length < BREACH_LIMITS.regulators;
  return {
    regulator: rows.map(presentRegulator),
    allowed_actions: allowedOf({ create: edit && hasRoom, edit }),
  };
}

export function createRegulator(
  ctx: Context,
  actor: Actor,
  terms: RegulatorTerms,
): Promise<Regulator> {
  return changingRegulators(ctx, actor, async (all) => {
    const most = BREACH_LIMITS.regulators;
    if (all.length >= most)
      throw conflict("too_many_regulators", {
        en: `A company can have at most ${most} regulators.`,
        id: `Satu perusahaan dapat memiliki paling banyak ${most} regulator.`,
      });
    requireFreeName(all, terms.name);
    const row = { ...terms, companyId: companyIdOf(actor) };
    return presentRegulator(
      single(await ctx.db.insert(regulators).values(row).returning()),
    );
  });
}

export function changeRegulator(
  ctx: Context,
  actor: Actor,
  id: string,
  terms: RegulatorTerms,
): Promise<Regulator> {
  return changingRegulators(ctx, actor, async (all) => {
    const regulator = all.find((one) => one.id === id);
    if (!regulator) throw notFound();
    requireFreeName(
      all.filter((one) => one !== regulator),
      terms.name,
    );
    await ctx.db.update(regulators).set(terms).where(eq(regulators.id, id));
    return presentRegulator({ ...regulator, ...terms });
  });
}

export function deleteRegulator(ctx: Context, actor: Actor, id: string) {
  return changingRegulators(ctx, actor, async (all) => {
    if (!all.some((one) => one.id === id)) throw notFound();
    await ctx.db.delete(regulators).where(eq(regulators.id, id));
  });
}

function changingRegulators<Result>(
  ctx: Context,
  actor: Actor,
  change: (all: RegulatorRow[]) => Promise<Result>,
): Promise<Result> {
  const companyId = companyIdOf(actor);
  return ctx.db.transaction(async () => {
    const result = await change(await lockRegulators(ctx, companyId));
    await audit(ctx, actor, {
      action: "response.regulators_changed",
      subjectId: companyId,
      companyId,
    });
    return result;
  });
}

function requireFreeName(others: RegulatorRow[], name: string): void {
  if (others.every((one) => one.name.toLowerCase() !== name.toLowerCase()))
    return;
  throw taken("name", {
    en: "You have a regulator of this name already.",
    id: "Sudah ada regulator dengan nama ini.",
  });
}

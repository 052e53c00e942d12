import type { EntityPaste, PasteOutcome } from "@ronda/contract";
import { and, eq } from "drizzle-orm";
import { companyIdOf, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { isAnyOf } from "../../platform/database/bulk";
import { lockAlerts } from "../alerts/lock-alerts";
import { isListed } from "./entities.policy";
import { entities } from "./entities.table";
import { outcomeOf, understand } from "./paste-outcome";
import { storeEntities } from "./store-entities";

export function addToList(
  ctx: Context,
  actor: Actor,
  body: EntityPaste,
): Promise<PasteOutcome> {
  const companyId = companyIdOf(actor);
  const paste = understand(body);
  if (body.dry_run) return outcomeOf(ctx, companyId, paste, isListed);

  return ctx.db.transaction(async () => {
    await lockAlerts(ctx, companyId);
    const outcome = await outcomeOf(ctx, companyId, paste, isListed);
    const names = outcome.entities.filter((one) => one.is_new);
    const idOf = await storeEntities(ctx, companyId, names, { byHand: true });
    await ctx.db
      .update(entities)
      .set({ listedAt: ctx.now() })
      .where(isAnyOf(entities.id, names.map(idOf)));
    return outcome;
  });
}

/** The row stays: a new id on its return would tell that no hidden incident has it. */
export function removeFromList(ctx: Context, actor: Actor, ids: string[]) {
  const companyId = companyIdOf(actor);
  const { id } = entities;
  return ctx.db.transaction(async () => {
    await lockAlerts(ctx, companyId);
    const rows = await ctx.db
      .update(entities)
      .set({ listedAt: null })
      .where(and(eq(entities.companyId, companyId), isListed, isAnyOf(id, ids)))
      .returning({ id });
    return { removed: rows.length };
  });
}

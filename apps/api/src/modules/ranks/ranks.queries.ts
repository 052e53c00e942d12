import { standingOf, type Standing } from "@ronda/domain";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { guardianBalances } from "../ledger/ledger.queries";
import { ranks } from "./ranks.table";

export async function ownStanding(
  ctx: Context,
  actor: Actor,
): Promise<Standing> {
  const { hundredths } = await guardianBalances(ctx, actor.id);
  const ladder = await ctx.db
    .select({ name: ranks.name, min_point: ranks.minPoint })
    .from(ranks);
  return standingOf(hundredths / 100, ladder);
}

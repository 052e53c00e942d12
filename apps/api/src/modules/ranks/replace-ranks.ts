import type { Rank } from "@ronda/domain";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import { describeChange } from "../../platform/audit-changes";
import type { Context } from "../../platform/context";
import { takeTurn } from "../../platform/database/turns";
import { PLATFORM } from "../ledger/accounts";
import { ranks } from "./ranks.table";

/** Nothing refers to a rank: a guardian's follows from their points. */
export function replaceRanks(ctx: Context, actor: Actor, ladder: Rank[]) {
  return ctx.db.transaction(async () => {
    await takeTurn(ctx.db, "ronda.ranks");
    await ctx.db.delete(ranks);
    await ctx.db
      .insert(ranks)
      .values(
        ladder.map(({ name, min_point }) => ({ name, minPoint: min_point })),
      );
    await audit(ctx, actor, {
      action: "platform.ranks_changed",
      subjectId: PLATFORM,
      details: {
        changes: ladder.map(({ name, min_point }) =>
          describeChange({ en: name, id: name }, min_point),
        ),
      },
    });
  });
}

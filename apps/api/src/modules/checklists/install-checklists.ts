import { countItems } from "@ronda/contract";
import { ASSET_TYPES, PUBLISHED_STATUSES } from "@ronda/domain";
import { inArray } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { takeTurn } from "../../platform/database/turns";
import { programs } from "../programs/programs.table";
import { checklistDefaults, checklistTemplates } from "./checklists.table";
import { SHIPPED_CHECKLISTS, SHIPPED_DEFAULTS } from "./shipped";
import { copyDefaults } from "./start-checklists";

/**
 * Installs the shipped checklists once, and gives them to the engagements that
 * are already there. A default is never removed, so having any means done.
 */
export function installChecklists(ctx: Context): Promise<void> {
  return ctx.db.transaction(async () => {
    await takeTurn(ctx.db, "install checklists");
    if (await ctx.db.$count(checklistDefaults)) return;

    for (const shipped of SHIPPED_CHECKLISTS) {
      const itemCount = countItems(shipped.groups);
      const { templateId } = single(
        await ctx.db
          .insert(checklistTemplates)
          .values({ ...shipped, itemCount, updatedAt: ctx.now() })
          .returning({ templateId: checklistTemplates.id }),
      );
      const types = ASSET_TYPES.filter(
        (type) => SHIPPED_DEFAULTS[type] === shipped,
      );
      await ctx.db
        .insert(checklistDefaults)
        .values(types.map((assetType) => ({ assetType, templateId })));
    }
    await copyDefaults(ctx, inArray(programs.status, [...PUBLISHED_STATUSES]));
  });
}

import type { Context } from "../../platform/context";
import { takeTurn } from "../../platform/database/turns";

/** Whatever changes a company's alerts or entities takes this first. Open lists then refresh on commit. */
export async function lockAlerts(ctx: Context, companyId: string) {
  await takeTurn(ctx.db, `alerts ${companyId}`);
  await ctx.signals.send("alerts_changed", [companyId]);
}

import type { Context } from "../../platform/context";
import { columnsOf } from "./change-write-up";
import { installedWriteUps, writeUps } from "./library.table";
import { SHIPPED_WRITE_UPS } from "./shipped";
import { inputOf } from "./shipped/shipped-write-up";

/**
 * Adds each shipped write-up once, by claiming its key. What staff then edit or
 * delete stays so, and a second process waits for the first's claim.
 */
export function installLibrary(ctx: Context): Promise<void> {
  return ctx.db.transaction(async () => {
    const claimed = await ctx.db
      .insert(installedWriteUps)
      .values(SHIPPED_WRITE_UPS.map(({ key }) => ({ key })))
      .onConflictDoNothing()
      .returning();
    const rows = SHIPPED_WRITE_UPS.filter((shipped) =>
      claimed.some(({ key }) => key === shipped.key),
    ).map((shipped) => columnsOf(ctx, inputOf(shipped)));
    if (rows.length) await ctx.db.insert(writeUps).values(rows);
  });
}

import { eq } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { files } from "./files.table";

/** Call it outside a transaction, since no rollback brings the bytes back. */
export async function discardFile(ctx: Context, id: string): Promise<void> {
  await ctx.db.delete(files).where(eq(files.id, id));
  await ctx.storage.remove(id);
}

import { eq } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { eraseFiles } from "../../platform/erase-files";
import { files } from "./files.table";

export function discardFile(ctx: Context, id: string): Promise<void> {
  return ctx.db.transaction(async () => {
    await ctx.db.delete(files).where(eq(files.id, id));
    await eraseFiles(ctx, id);
  });
}

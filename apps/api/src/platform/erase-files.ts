import type { Context } from "./context";
import type { Job } from "./jobs";

/**
 * Call it inside the transaction that deletes their rows. The bytes go once that
 * commits, even if storage is down just then or the process dies.
 */
export async function eraseFiles(ctx: Context, ...keys: string[]) {
  if (keys.length) await ctx.jobs.send("file_erasure", { keys });
}

export async function runErasure(ctx: Context, { data }: Job<"file_erasure">) {
  for (const key of data.keys) await ctx.storage.remove(key);
}

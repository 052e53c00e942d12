import { decodeProtectedHeader } from "jose";
import { join } from "node:path";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { sealed } from "../../platform/sealed";
import { StartupError } from "../../platform/startup-error";
import { installation } from "./installation.table";

// A known word, in one box for each key that has sealed this database's secrets.
const WORD = "ronda";
const keyChecks = sealed("key check");

export const firstKeyCheck = (ctx: Context) => keyChecks.seal(ctx, WORD);

/** Refuses a ring that lacks a key, and adds the one that is about to be used. */
export function checkKeys(ctx: Context): Promise<void> {
  return ctx.db.transaction(async () => {
    const { keyCheck } = single(
      await ctx.db
        .select({ keyCheck: installation.keyCheck })
        .from(installation)
        .for("update"),
    );
    const used = await requireOwnKeys(ctx, keyCheck);
    const wrapped = await keyChecks.seal(ctx, keyCheck);
    if (!used.includes(keyOf(wrapped)))
      await ctx.db.update(installation).set({ keyCheck: wrapped });
  });
}

const keyOf = (box: string) => decodeProtectedHeader(box).kid;

/** Gives the ids of the keys that have been used. */
export async function requireOwnKeys(
  ctx: Pick<Context, "config" | "keys">,
  box: string,
): Promise<(string | undefined)[]> {
  if (box === WORD) return [];
  const inside = await keyChecks.open(ctx, box).catch(() => {
    const { dataDir, keysFile } = ctx.config;
    const file =
      keysFile === join(dataDir, "keys.json")
        ? `keys.json in RONDA_DATA_DIR (${dataDir})`
        : `RONDA_KEYS_FILE (${keysFile})`;
    throw new StartupError(
      `${file} lacks the key that this database's secrets are sealed with. Restore the file. Every process needs the same one.`,
    );
  });
  return [keyOf(box), ...(await requireOwnKeys(ctx, inside))];
}

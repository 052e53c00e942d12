import type { Context } from "../../platform/context";
import { StartupError } from "../../platform/startup-error";
import { users } from "../accounts/accounts.table";
import { installChecklists } from "../checklists/install-checklists";
import { installLibrary } from "../library/install-library";
import { installRanks } from "../ranks/install-ranks";
import { installPrices } from "../requests/install-prices";
import { installation } from "./installation.table";
import { checkKeys, firstKeyCheck } from "./key-check";
import { readInstallation } from "./settings";

/** Marks new data as the demo's or real, installs reference data, and says which it is. */
export async function openInstallation(ctx: Context) {
  // Users with no such row are from a release that had only the demo.
  const isDemo = ctx.config.isDemo || (await ctx.db.$count(users)) > 0;
  await ctx.db
    .insert(installation)
    .values({
      isDemo,
      isSetupDismissed: isDemo,
      keyCheck: await firstKeyCheck(ctx),
    })
    .onConflictDoNothing();

  await checkKeys(ctx);
  await installRanks(ctx);
  await installPrices(ctx);
  await installChecklists(ctx);
  await installLibrary(ctx);
  return readInstallation(ctx);
}

/** The demo's passwords are published, and its mailbox would show real links. */
export async function openForServing(ctx: Context): Promise<void> {
  const { isDemo } = await openInstallation(ctx);
  if (isDemo === ctx.config.isDemo) return;
  const setting = ctx.config.databaseUrl ? "DATABASE_URL" : "RONDA_DATA_DIR";
  throw new StartupError(
    isDemo
      ? `${setting} holds the demo's data, whose password is published. Set it to another place.`
      : `${setting} holds real data, which the demo must not serve. Set it to another place.`,
  );
}

import * as contract from "@ronda/contract";
import { isAdmin } from "@ronda/domain";
import { allowedOf, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { route } from "../../platform/http/route";
import { readSettings, updateSettings } from "./settings";
import { setupChecklist } from "./setup-checklist";

const settingsFor = async (ctx: Context, actor: Actor) => ({
  setting: {
    ...(await readSettings(ctx)),
    allowed_actions: allowedOf({ edit: isAdmin(actor.role) }),
  },
});

export const installationRoutes = [
  route(contract.platformSettings, (ctx, { actor }) => settingsFor(ctx, actor)),

  route(contract.updatePlatformSettings, async (ctx, { actor, body }) => {
    await updateSettings(ctx, actor, body);
    return settingsFor(ctx, actor);
  }),

  route(contract.setupChecklist, (ctx, { actor }) =>
    setupChecklist(ctx, actor),
  ),
];

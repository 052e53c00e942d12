import * as contract from "@ronda/contract";
import { isAdmin } from "@ronda/domain";
import { allowedOf, type Actor } from "../../platform/actor";
import { route } from "../../platform/http/route";
import { receivePicture } from "../files/pictures";
import { readMoneySettings, updateMoneySettings } from "./money-settings";
import { readSettings, updateSettings } from "./settings";
import { setupChecklist } from "./setup-checklist";
import { publicSite, replaceSiteLogo, updateSite } from "./site-settings";

const answerOf = <Settings>(actor: Actor, settings: Settings) => ({
  setting: {
    ...settings,
    allowed_actions: allowedOf({ edit: isAdmin(actor.role) }),
  },
});

export const installationRoutes = [
  route(contract.platformSettings, async (ctx, { actor }) =>
    answerOf(actor, await readSettings(ctx)),
  ),

  route(contract.updatePlatformSettings, async (ctx, { actor, body }) => {
    await updateSettings(ctx, actor, body);
    return answerOf(actor, await readSettings(ctx));
  }),

  route(contract.moneySettings, async (ctx, { actor }) =>
    answerOf(actor, await readMoneySettings(ctx)),
  ),

  route(contract.updateMoneySettings, async (ctx, { actor, body }) => {
    await updateMoneySettings(ctx, actor, body);
    return answerOf(actor, await readMoneySettings(ctx));
  }),

  route(contract.updateSite, async (ctx, { actor, body }) => {
    await updateSite(ctx, actor, body);
    return { site: await publicSite(ctx) };
  }),

  route(contract.setSiteLogo, async (ctx, { actor, request }) => {
    await replaceSiteLogo(
      ctx,
      actor,
      await receivePicture(ctx, actor, request),
    );
    return { site: await publicSite(ctx) };
  }),

  route(contract.removeSiteLogo, async (ctx, { actor }) => {
    await replaceSiteLogo(ctx, actor, null);
    return { site: await publicSite(ctx) };
  }),

  route(contract.setupChecklist, (ctx, { actor }) =>
    setupChecklist(ctx, actor),
  ),
];
